import { base64urlnopad, utf8 } from '@scure/base';
import { DAYS_DEFAULTS } from '../days/rules.ts';
import { makeMove, parseMove } from '../game.ts';
import { NIM_DEFAULTS } from '../nim/rules.ts';
import type { GameRecord } from '../record.ts';
import { RecordError } from './error.ts';
import { checkRecord, checkVersion } from './schema.ts';

// `version.game.seed.helped.moves.setup`, in characters that neither a shell nor a URL minds.
// The set-up is JSON and comes last, so a link that was cut short never passes for a shorter game.

const LINK = /^(\d+)\.([a-z]+)\.(\d+)\.([01])\.((?:[a-z]\d+)*)\.([\w-]+)$/;
const VERBS = ['day', 'month', 'take'];

function changedFields({ game, setup }: GameRecord): object {
  const defaults = new Map(Object.entries({ days: DAYS_DEFAULTS, nim: NIM_DEFAULTS }[game]));
  return Object.fromEntries(
    Object.entries(setup).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(defaults.get(field)),
    ),
  );
}

export function makeLink(record: GameRecord): string {
  const moves = record.moves.map(parseMove).map(({ verb, amount }) => `${verb[0]}${amount}`);
  const setup = base64urlnopad.encode(utf8.decode(JSON.stringify(changedFields(record))));
  const { version, game, seed, helped } = record;
  return [version, game, seed, Number(helped), moves.join(''), setup].join('.');
}

function linkIn(text: string): string {
  return text.slice(Math.max(text.lastIndexOf('#'), text.lastIndexOf('/')) + 1).trim();
}

/** True of damaged links too, so that they get a message about links. */
export function looksLikeLink(text: string): boolean {
  return /^\d+\.[a-z]+\./.test(linkIn(text)) || /^(https?:|#)/.test(text);
}

function brokenLink(): RecordError {
  return new RecordError('The link is damaged or cut short. Copy the whole of it again.');
}

function parseSetup(encoded: string): unknown {
  try {
    return JSON.parse(utf8.encode(base64urlnopad.decode(encoded)));
  } catch {
    throw brokenLink();
  }
}

/** Takes the link text alone, or an address that ends in it. */
export function parseLink(text: string): GameRecord {
  const link = linkIn(text);
  checkVersion(Number(/^(\d+)\./.exec(link)?.[1] ?? 0));
  const [, version, game, seed, helped, moves = '', setup] = LINK.exec(link) ?? [];
  if (setup === undefined) throw brokenLink();
  return checkRecord({
    version: Number(version),
    game,
    setup: parseSetup(setup),
    seed: Number(seed),
    moves: [...moves.matchAll(/([a-z])(\d+)/g)].map(([, letter = '', amount]) =>
      makeMove(VERBS.find((verb) => verb.startsWith(letter)) ?? letter, Number(amount)),
    ),
    helped: helped === '1',
  });
}
