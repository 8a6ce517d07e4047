import { YES_OR_NO, type Choice } from '../rules/fields.ts';
import type { Match, Question, QuestionName } from '../rules/game.ts';
import { accept, refuse, type Verdict } from '../rules/verdict.ts';
import { listOf } from '../words/text.ts';
import type { CommonAnswer, GameContext } from './context.ts';

/** A question, with the function that accepts or refuses an answer to it. */
export interface JudgedQuestion<Answer, GameMatch = Match, Context = GameContext> extends Question {
  judge(text: string, match: GameMatch, context: Context): Verdict<Answer>;
}

/** A question whose choices are typed by their first letter, in either case. */
export function choiceQuestion<Value extends string, Answer>(
  name: QuestionName,
  prompt: string,
  choices: readonly Choice<Value>[],
  meaningOf: (value: Value) => Answer,
): JudgedQuestion<Answer> {
  const values = choices.map(({ value }) => value);
  return {
    name,
    prompt,
    choices,
    judge(text) {
      const chosen = values.find((value) => value[0] === text[0]?.toLowerCase());
      return chosen
        ? accept(meaningOf(chosen))
        : refuse('not-a-choice', `Answer ${listOf(values)}.`);
    },
  };
}

export function rematchQuestion(prompt: string): JudgedQuestion<CommonAnswer> {
  return choiceQuestion('again', prompt, YES_OR_NO, (type) => ({ type }));
}
