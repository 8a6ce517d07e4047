import { YES_OR_NO, choiceQuestion } from '../../chart/questions.ts';
import type { Conversation, Question } from '../../chart/vocabulary.ts';
import { LEVELS, SIDES } from '../../rules/fields.ts';
import { humanHasMoved } from '../../rules/match.ts';
import { readField } from '../../rules/setup.ts';
import { accept, refuse } from '../../rules/verdict.ts';
import { parseWholeNumber } from '../../words/numbers.ts';
import { listOf } from '../../words/text.ts';
import { toss, type Pile } from './rules.ts';
import { MAX_SKULLS, MIN_SKULLS, TOSSES, fields, type NimMatch, type NimSetup } from './setup.ts';

export const OPTIONS_TITLE = 'Options Menu:';

/** The menu is open until the human's first toss. The strict game opens it only once. */
export function optionsOpen(match: NimMatch, { strict, usedOptions }: Conversation): boolean {
  return !humanHasMoved(match) && !(strict && usedOptions);
}

type Name = 'toss' | 'skulls' | 'first' | 'level' | 'again';

export const questions: Record<Name, Question<NimSetup, Pile>> = {
  toss: {
    name: 'toss',
    prompt: 'How many skulls do you toss into the cauldron?',
    judge(text, match, context) {
      if (text.toLowerCase() === 'o') {
        return optionsOpen(match, context)
          ? accept('options')
          : refuse('options-locked', 'The options are locked until the next game.');
      }
      const count = parseWholeNumber(text);
      if (count === undefined) return refuse('not-a-number', 'That is not a whole number.');
      if (match.legalMoves.includes(toss(count))) return accept(toss(count));
      return TOSSES.includes(count)
        ? refuse('more-than-remain', `Only ${match.position.skulls} skulls remain.`)
        : refuse('out-of-range', `Toss ${listOf(TOSSES)}.`);
    },
  },
  skulls: {
    name: 'skulls',
    prompt: `Number of skulls (between ${MIN_SKULLS} and ${MAX_SKULLS}) ?`,
    judge: (text) => readField(fields.skulls, fields.skulls.label, text),
  },
  first: choiceQuestion('first', 'Who goes first (Human or Computer)?', SIDES),
  level: choiceQuestion('level', 'Difficulty level (Simple or No Chance)?', LEVELS),
  again: choiceQuestion('again', 'Want to play another game? (Yes or No)', YES_OR_NO),
};
