import {
  MAX_SKULLS,
  MIN_SKULLS,
  NIM_DEFAULTS,
  createNimActor,
  newNimRecord,
  quote,
} from '@last-move/engine';
import { UsageError, nimSetupFrom, seedFrom } from '@last-move/terminal';
import type { Command } from './command.ts';
import { converse } from './converse.ts';
import { createNimText } from './nim-text.ts';

export const nimCommand: Command = {
  name: 'nim-game',
  synopsis: '[--seed N] [--skulls N] [--first human|computer] [--level simple|no-chance]',
  help: `Take turns with an Ostrogoth chieftain to toss one, two or three skulls
into his cauldron. Whoever is left with the last skull loses.

  --seed N        Fix all chance: one seed and one input give one output
  --skulls N      From ${MIN_SKULLS} to ${MAX_SKULLS} (default: ${NIM_DEFAULTS.skulls})
  --first WHO     human or computer (default: ${NIM_DEFAULTS.first})
  --level LEVEL   simple or no-chance (default: ${NIM_DEFAULTS.level})`,
  flags: ['seed', 'skulls', 'first', 'level'],
  prepare([word], flags) {
    if (word !== undefined) throw new UsageError(`Unexpected argument ${quote(word)}.`);
    const record = newNimRecord(
      nimSetupFrom(Object.fromEntries(flags)),
      seedFrom(flags.get('seed')),
    );
    return (stdio, inspect) =>
      converse(createNimActor({ record }, inspect), createNimText(record.seed), stdio);
  },
};
