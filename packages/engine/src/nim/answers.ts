import { refuse, type MoveVerdict, type Refused } from '../chart/verdict.ts';
import { LEVELS, SIDES } from '../game.ts';
import { parseWholeNumber } from '../numbers.ts';
import {
  MAX_SKULLS,
  MAX_TOSS,
  MIN_SKULLS,
  nimRules,
  toss,
  type NimSetup,
  type Pile,
} from './rules.ts';

export type NimQuestion = 'toss' | 'skulls' | 'first' | 'level' | 'again';

export type NimRefusal =
  | { reason: 'not-a-number' }
  | { reason: 'out-of-range' }
  | { reason: 'more-than-remain'; skulls: number }
  | { reason: 'options-locked' }
  | { reason: 'not-a-choice' };

export type NimVerdict =
  | Refused<NimRefusal>
  | MoveVerdict
  | { kind: 'options' }
  | { kind: 'option'; change: Partial<NimSetup> }
  | { kind: 'again'; wanted: boolean };

/** The answer that asks for the options menu in place of a toss. */
export const OPTIONS_ANSWER = 'o';

/** The questions that are answered by choosing, and what can be chosen. */
export const NIM_CHOICES = { first: SIDES, level: LEVELS, again: ['yes', 'no'] } as const;

interface Table extends Pile {
  optionsOpen: boolean;
}

export function judgeNim(question: NimQuestion, table: Table, text: string): NimVerdict {
  switch (question) {
    case 'toss':
      return judgeToss(table, text);
    case 'skulls':
      return judgeSkulls(text);
    case 'first':
      return choose(NIM_CHOICES.first, text, (first) => ({ kind: 'option', change: { first } }));
    case 'level':
      return choose(NIM_CHOICES.level, text, (level) => ({ kind: 'option', change: { level } }));
    case 'again':
      return choose(NIM_CHOICES.again, text, (word) => ({ kind: 'again', wanted: word === 'yes' }));
  }
}

function judgeToss({ skulls, optionsOpen }: Table, text: string): NimVerdict {
  if (text.toLowerCase() === OPTIONS_ANSWER) {
    return optionsOpen ? { kind: 'options' } : refuse({ reason: 'options-locked' });
  }
  const count = parseWholeNumber(text);
  if (count === undefined) return refuse({ reason: 'not-a-number' });
  const move = toss(count);
  if (nimRules.legalMoves({ skulls }).includes(move)) return { kind: 'move', move };
  if (count < 1 || count > MAX_TOSS) return refuse({ reason: 'out-of-range' });
  return refuse({ reason: 'more-than-remain', skulls });
}

function judgeSkulls(text: string): NimVerdict {
  const skulls = parseWholeNumber(text);
  if (skulls === undefined) return refuse({ reason: 'not-a-number' });
  if (skulls < MIN_SKULLS || skulls > MAX_SKULLS) return refuse({ reason: 'out-of-range' });
  return { kind: 'option', change: { skulls } };
}

function choose<Choice extends string>(
  choices: readonly Choice[],
  text: string,
  accept: (choice: Choice) => NimVerdict,
): NimVerdict {
  const choice = choices.find((word) => word[0] === text[0]?.toLowerCase());
  return choice ? accept(choice) : refuse({ reason: 'not-a-choice' });
}
