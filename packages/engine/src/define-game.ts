import { choiceQuestion } from './chart/questions.ts';
import { standardChart, type GameChart } from './chart/standard-chart.ts';
import type { Question } from './chart/vocabulary.ts';
import type { Definition, Game, Lesson, Words } from './game.ts';
import { YES_OR_NO, computerFields, opponentField, type Fields } from './rules/fields.ts';
import { withoutField } from './rules/help.ts';
import { parseMove, type Rules } from './rules/rules.ts';
import type { Seating } from './rules/seats.ts';
import { accept, refuse } from './rules/verdict.ts';
import { WORKING_BACKWARDS } from './strategy/advice.ts';
import { parseWholeNumber } from './words/numbers.ts';
import { listOf } from './words/text.ts';

interface Draft<Own, Position> {
  name: string;
  title: string;
  /** Its own part of the set-up. Who plays, and how well, is added. */
  fields: Fields<Own>;
  rules: (setup: Own & Seating) => Rules<Position>;
  /** Asks for a move. The answer is the move, or its number alone. */
  prompt: string;
  words: Pick<Words<Own & Seating, Position>, 'rules' | 'position' | 'deed' | 'order'>;
  lesson?: (setup: Own & Seating, rules: Rules<Position>) => Lesson<Position>;
}

function moveQuestion(prompt: string): Question {
  return {
    name: 'move',
    prompt,
    judge(text, { legalMoves }) {
      const amount = parseWholeNumber(text);
      const [move, another] = legalMoves.filter(
        (legal) => legal === text.toLowerCase() || parseMove(legal).amount === amount,
      );
      return move && !another ? accept(move) : refuse('not-legal', `Choose ${listOf(legalMoves)}.`);
    },
  };
}

/** Makes a whole game, chart included, of one that asks a single question each turn. */
export function defineGame<Own, Position>(
  draft: Draft<Own, Position>,
): Game<Own & Seating, Position> & { chart: GameChart<Own & Seating, Position> } {
  const { name, title, rules, lesson = () => WORKING_BACKWARDS } = draft;
  const fields = {
    ...draft.fields,
    opponent: opponentField('computer'),
    ...computerFields('human'),
    without: withoutField,
  };
  const questions = {
    move: moveQuestion(draft.prompt),
    again: choiceQuestion('again', 'Play again? (Yes or No)', YES_OR_NO),
  };
  const definition: Definition<Own & Seating, Position> = {
    name,
    title,
    fields,
    rules,
    questions,
    moveQuestion: questions.move,
    presets: [],
    words: {
      computer: 'The computer',
      summary: (setup) => draft.words.rules(setup).join(' '),
      houseRules: () => [],
      ...draft.words,
    },
    lesson,
  };
  return { ...definition, chart: standardChart(definition, questions) };
}
