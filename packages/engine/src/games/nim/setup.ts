import {
  LEVELS,
  choiceField,
  computerFields,
  lastField,
  numberField,
  opponentField,
  type Field,
  type LastMoveResult,
} from '../../rules/fields.ts';
import type { Match, Preset } from '../../rules/game.ts';
import { withoutField } from '../../rules/help.ts';
import type { BaseSetup } from '../../rules/seats.ts';
import { accept, refuse, type Verdict } from '../../rules/verdict.ts';
import { parseNumberList, range } from '../../words/numbers.ts';
import { listOf } from '../../words/text.ts';
import { MAX_SKULLS, hasRows, rowsOf, totalOf, type Pile } from './pile.ts';

const MIN_SKULLS = 2;
const MAX_ROWS = 5;
const MAX_TOSS = 9;

export interface NimSetup extends BaseSetup, Pile {
  /** How many skulls may be tossed at once, in order. */
  toss: readonly number[] | 'any';
  /** What becomes of whoever tosses the last skull. */
  last: LastMoveResult;
}

export type NimMatch = Match<NimSetup, Pile>;

const isList = (data: unknown): data is number[] =>
  Array.isArray(data) && data.every(Number.isInteger);

function judgeRows(rows: number[]): Verdict<Pile['skulls']> {
  const total = totalOf({ skulls: rows });
  if (rows.length > MAX_ROWS) return refuse('out-of-range', `That is ${rows.length} rows.`);
  if (total < MIN_SKULLS || total > MAX_SKULLS)
    return refuse('out-of-range', rows.length > 1 ? `That is ${total} in all.` : '');
  if (rows.some((row) => row < 1)) return refuse('out-of-range', 'Every row needs a skull.');
  return accept(rows.length > 1 ? rows : total);
}

const skulls: Field<Pile['skulls']> = {
  label: 'Skulls',
  default: 5,
  expects: `a number from ${MIN_SKULLS} to ${MAX_SKULLS}, or up to ${MAX_ROWS} rows such as 3,4,5 with at most ${MAX_SKULLS} in all`,
  isNumeric: true,
  changesRules: (value) => hasRows({ skulls: value }),
  describe: (value) => `rows of ${listOf(rowsOf({ skulls: value }), 'and')}`,
  read(text) {
    const rows = parseNumberList(text);
    return rows ? judgeRows(rows) : refuse('not-a-number', '');
  },
  write: (value) => rowsOf({ skulls: value }).join(','),
  holds(data) {
    const rows = typeof data === 'number' ? [data] : data;
    return (
      isList(rows) && judgeRows(rows).kind === 'accepted' && (rows !== data || rows.length > 1)
    );
  },
};

function judgeTosses(counts: number[]): Verdict<number[]> {
  if (counts.some((count) => count < 1 || count > MAX_TOSS))
    return refuse('out-of-range', `A toss is from 1 to ${MAX_TOSS}.`);
  if (!counts.includes(1))
    return refuse('out-of-range', 'It must include 1, or play could get stuck.');
  return accept(range(1, MAX_TOSS).filter((count) => counts.includes(count)));
}

const toss: Field<NimSetup['toss']> = {
  label: 'Tosses',
  default: [1, 2, 3],
  expects: 'a range such as 1-4, a list such as 1,3,4, or any',
  isHouseRule: true,
  read(text) {
    if (text.toLowerCase() === 'any') return accept('any');
    const spelledOut = text.replace(
      /(\d+)\s*(?:[-–—]|\.\.|to)\s*(\d+)/gi,
      (span, from: string, to: string) =>
        // One past the limit is enough to be refused.
        range(Number(from), Math.min(Number(to), MAX_TOSS + 1)).join() || span,
    );
    const counts = parseNumberList(spelledOut);
    return counts ? judgeTosses(counts) : refuse('not-a-number', '');
  },
  write: (value) =>
    value !== 'any' && value.length > 2 && isUnbroken(value) ? `1-${value.length}` : String(value),
  holds(data) {
    const verdict = isList(data) && judgeTosses(data);
    return (
      data === 'any' ||
      (verdict && verdict.kind === 'accepted' && verdict.value.join() === data.join())
    );
  },
};

/** Whether the tosses are 1, 2, 3 and so on, with none left out. */
export function isUnbroken(tosses: readonly number[]): boolean {
  return tosses.at(-1) === tosses.length;
}

export const fields = {
  skulls,
  toss,
  last: lastField('Whoever tosses the last skull', 'loses'),
  opponent: opponentField('computer'),
  ...computerFields('computer'),
  without: withoutField,
};

export const BRIEF_PILES = { least: 5, most: MAX_SKULLS };
export const BRIEF_LEVELS = LEVELS.filter(({ value }) => value !== 'cunning');

/** What the brief lets a player choose, in its options menu and in `nim-game`. */
export const briefFields = {
  skulls: numberField({ label: 'Skulls', ...BRIEF_PILES, default: 5 }),
  first: fields.first,
  level: choiceField({ label: 'Level', choices: BRIEF_LEVELS, default: 'simple' }),
};

// In each, the human is given the seat that can win.
export const presets: Preset<NimSetup>[] = [
  { name: 'Twenty-one', setup: { skulls: 21, first: 'computer' } },
  { name: 'Three rows', setup: { skulls: [3, 4, 5], toss: 'any', last: 'wins', first: 'human' } },
  { name: 'Marienbad', setup: { skulls: [1, 3, 5, 7], toss: 'any', first: 'computer' } },
];

export function hasBriefTosses(setup: NimSetup): boolean {
  return String(setup.toss) === String(toss.default);
}
