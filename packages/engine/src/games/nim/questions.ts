import type { CommonAnswer, GameContext } from '../../chart/context.ts';
import { choiceQuestion, rematchQuestion, type JudgedQuestion } from '../../chart/questions.ts';
import { LEVELS, SIDES } from '../../rules/fields.ts';
import { humanHasMoved } from '../../rules/match.ts';
import { hasComputer } from '../../rules/seats.ts';
import { readField } from '../../rules/setup.ts';
import { accept, refuse, type Verdict } from '../../rules/verdict.ts';
import { parseWholeNumber } from '../../words/numbers.ts';
import { countOf } from '../../words/text.ts';
import { hasRows, rowsOf, type Pile } from './pile.ts';
import { tossOf, type Toss } from './rules.ts';
import { allowedTosses } from './script.ts';
import { BRIEF_LEVELS, BRIEF_PILES, briefFields, type NimMatch, type NimSetup } from './setup.ts';

export type NimAnswer =
  | CommonAnswer
  /** A number of skulls that more than one row could give. A row must then follow. */
  | { type: 'count'; count: number }
  /** The player typed `o`, for the options menu. */
  | { type: 'options' }
  /** An answer in that menu. */
  | { type: 'setting'; setting: Partial<NimSetup> };

export interface NimContext extends GameContext<NimSetup, NimAnswer> {
  /** The number of skulls to toss, while the row is being asked. */
  pendingCount: number | null;
  /** The options menu's answers so far. They take effect together. */
  draft: Partial<NimSetup>;
  /** This game was set up in the options menu. */
  usedOptions: boolean;
}

export const OPTIONS_TITLE = 'Options Menu:';

const NOT_A_NUMBER = refuse('not-a-number', 'That is not a whole number.');

/** The brief's menu sets up the brief's kind of game: one pile, against the chieftain. */
export function hasOptions(setup: NimSetup): boolean {
  return hasComputer(setup) && !hasRows(setup);
}

/** The menu is open until the human's first toss. The strict game opens it only once. */
export function optionsOpen(match: NimMatch, context: NimContext): boolean {
  const isLocked = context.isPuzzle || (context.strict && context.usedOptions);
  return hasOptions(match.record.setup) && !humanHasMoved(match) && !isLocked;
}

/** A move, or the count alone where more than one row allows it. */
function judgeToss(
  { count, row }: Toss,
  { record, position, legalMoves }: NimMatch,
): Verdict<NimAnswer> {
  const [move, another] = legalMoves.filter((legal) => {
    const toss = tossOf(legal);
    return toss.count === count && (row === undefined || toss.row === row);
  });
  if (move) return accept(another ? { type: 'count', count } : { type: 'move', move });

  const { toss } = record.setup;
  const rows = rowsOf(position);
  const left = row === undefined ? Math.max(...rows) : rows[row - 1];
  if (toss === 'any' ? count < 1 : !toss.includes(count))
    return refuse('out-of-range', `Toss a number ${allowedTosses(record.setup)}.`);
  if (left === undefined)
    return refuse('no-such-row', `The rows are numbered 1 to ${rows.length}.`);
  if (!hasRows(position))
    return refuse(
      'more-than-remain',
      `Only ${countOf(left, 'skull')} remain${left === 1 ? 's' : ''}.`,
    );
  return refuse(
    'more-than-remain',
    row === undefined
      ? `No row has more than ${countOf(left, 'skull')}.`
      : `Row ${row} has ${left > 0 ? `only ${countOf(left, 'skull')}` : 'no skulls'} left.`,
  );
}

/** The move that leaves a pile with one row shorter, or the reason why none does. */
export function judgePile(to: Pile, match: NimMatch): Verdict<NimAnswer> {
  const taken = rowsOf(match.position).map((left, index) => left - (rowsOf(to)[index] ?? 0));
  const index = taken.findIndex((count) => count !== 0);
  return judgeToss({ count: taken[index] ?? 0, row: hasRows(to) ? index + 1 : undefined }, match);
}

const setting = (value: Partial<NimSetup>): NimAnswer => ({ type: 'setting', setting: value });

/** The friendly games also take the full-width digits that a Japanese or Chinese keyboard types. */
const withPlainDigits = (text: string, { strict }: NimContext): string =>
  strict ? text : text.normalize('NFKC');

type Name = 'toss' | 'row' | 'skulls' | 'first' | 'level' | 'anyLevel' | 'again';

export const questions: Record<Name, JudgedQuestion<NimAnswer, NimMatch, NimContext>> = {
  toss: {
    name: 'toss',
    prompt: 'How many skulls do you toss into the cauldron?',
    judge(typed, match, context) {
      const text = withPlainDigits(typed, context);
      if (text.toLowerCase() === 'o' && hasOptions(match.record.setup) && !context.isPuzzle) {
        return optionsOpen(match, context)
          ? accept({ type: 'options' })
          : refuse('options-locked', 'The options are locked until the next game.');
      }
      const [, many = text, row] =
        (hasRows(match.position) && /^(?:take\s*)?(\S+?)\s*from\s*(?:row\s*)?(\d+)$/i.exec(text)) ||
        [];
      const count = parseWholeNumber(many);
      return count === undefined
        ? NOT_A_NUMBER
        : judgeToss({ count, row: row === undefined ? row : Number(row) }, match);
    },
  },
  row: {
    name: 'row',
    prompt: 'From which row?',
    judge(typed, match, context) {
      const row = parseWholeNumber(withPlainDigits(typed, context).replace(/^row\s*/i, ''));
      const count = context.pendingCount ?? 0;
      return row === undefined ? NOT_A_NUMBER : judgeToss({ count, row }, match);
    },
  },
  skulls: {
    name: 'skulls',
    prompt: `Number of skulls (between ${BRIEF_PILES.least} and ${BRIEF_PILES.most}) ?`,
    judge(typed, _, context) {
      const text = withPlainDigits(typed, context);
      const verdict = readField(briefFields.skulls, briefFields.skulls.label, text);
      return verdict.kind === 'refused' ? verdict : accept(setting({ skulls: verdict.value }));
    },
  },
  first: choiceQuestion('first', 'Who goes first (Human or Computer)?', SIDES, (first) =>
    setting({ first }),
  ),
  level: choiceQuestion('level', 'Difficulty level (Simple or No Chance)?', BRIEF_LEVELS, (level) =>
    setting({ level }),
  ),
  anyLevel: choiceQuestion(
    'anyLevel',
    'Difficulty level (Simple, Cunning or No Chance)?',
    LEVELS,
    (level) => setting({ level }),
  ),
  again: rematchQuestion('Want to play another game? (Yes or No)'),
};
