import type { Definition } from '../game.ts';
import type { Choice } from '../rules/fields.ts';
import { accept, refuse } from '../rules/verdict.ts';
import { listOf } from '../words/text.ts';
import type { Question } from './vocabulary.ts';

/** A question whose choices are typed by their first letter, in either case. */
export function choiceQuestion(name: string, prompt: string, choices: readonly Choice[]): Question {
  return {
    name,
    prompt,
    choices,
    judge(text) {
      const chosen = choices.find(({ value }) => value[0] === text[0]?.toLowerCase());
      const values = choices.map(({ value }) => value);
      return chosen ? accept(chosen.value) : refuse('not-a-choice', `Answer ${listOf(values)}.`);
    },
  };
}

/** The question that a chart is waiting on. There is none once it has no more to ask. */
export function questionOf(
  game: Definition,
  snapshot: { hasTag(tag: string): boolean },
): Question | undefined {
  return Object.values(game.questions).find(({ name }) => snapshot.hasTag(name));
}
