import {
  defaultSetup,
  newRecord,
  readField,
  type BaseSetup,
  type Game,
  type GameRecord,
  type Verdict,
} from '@last-move/engine';
import { UsageError, wholeNumberFlag } from './usage.ts';

/** A flag for each field of a game's set-up, and `seed`. One that is absent sets nothing. */
export type GameFlags = Partial<Record<string, string>>;

export function valueOrUsage<Value>(verdict: Verdict<Value>): Value {
  if (verdict.kind === 'refused') throw new UsageError(verdict.message);
  return verdict.value;
}

/** @param preset What the command has made of its other arguments. */
export function recordFrom<Setup extends BaseSetup>(
  game: Game<Setup>,
  flags: GameFlags,
  { fields = game.fields, preset = {} } = {},
): GameRecord<Setup> {
  const changes = Object.entries(fields).flatMap(([name, field]) => {
    const text = flags[name];
    return text === undefined ? [] : [[name, valueOrUsage(readField(field, `--${name}`, text))]];
  });
  const setup = { ...defaultSetup(game), ...preset, ...Object.fromEntries(changes) } as Setup;
  const refusal = game.checkSetup?.(setup);
  if (refusal) throw new UsageError(refusal.message);
  const seed = flags.seed === undefined ? undefined : wholeNumberFlag('--seed', flags.seed);
  return newRecord(game, setup, seed);
}
