import { withChart } from '../../chart/actor.ts';
import type { CommonAnswer } from '../../chart/context.ts';
import { rematchQuestion, type JudgedQuestion } from '../../chart/questions.ts';
import { DESCRIPTION } from '../../rules/checks.ts';
import { computerFields, opponentField, type Fields } from '../../rules/fields.ts';
import type { Game, Match } from '../../rules/game.ts';
import { withoutField } from '../../rules/help.ts';
import { parseMove, type Move, type Rules } from '../../rules/rules.ts';
import type { BaseSetup } from '../../rules/seats.ts';
import { accept, refuse, type Refusal } from '../../rules/verdict.ts';
import type { Lesson, Words } from '../../rules/words.ts';
import { WORKING_BACKWARDS } from '../../strategy/advice.ts';
import { parseWholeNumber } from '../../words/numbers.ts';
import { listOf } from '../../words/text.ts';
import { customChart } from './chart.ts';

export interface GameDescription<Own, Position> {
  name: string;
  title: string;
  /** Its own part of the set-up. Who plays, and how well, is added. */
  fields?: Fields<Own>;
  /** Write its return type, such as `Rules<number>`, or TypeScript cannot infer the position. */
  rules: (setup: Own & BaseSetup) => Rules<Position>;
  /** Asks for a move. */
  prompt: string;
  /** Turns typed text into a move, which need not be legal. If it gives none, the usual reading applies. */
  readMove?: (text: string, position: Position) => Move | undefined;
  /** Says why an answer is not a legal move. If it gives nothing, the usual refusal applies. */
  refusal?: (text: string, position: Position, setup: Own) => Omit<Refusal, 'kind'> | undefined;
  words: Pick<Words<Own & BaseSetup, Position>, 'rules' | 'position' | 'deed' | 'order'>;
  lesson?: (setup: Own & BaseSetup, rules: Rules<Position>) => Lesson<Position>;
}

export interface CustomChart<Setup extends BaseSetup, Position> extends ReturnType<
  typeof customChart<Setup, Position>
> {}

export type CustomGame<Setup extends BaseSetup, Position> = Game<
  Setup,
  Position,
  CustomChart<Setup, Position>
>;

const MAX_MOVES_LISTED = 12;

const PLAYER_FIELDS = {
  opponent: opponentField('computer'),
  ...computerFields('human'),
  // Such a game has no map to switch off.
  without: { ...withoutField, expects: 'any of hints, undo and review, or none' },
};

/** Equal for any case and spacing, unless the spacing joins or splits a number. */
function simplified(text: string): string | undefined {
  return text
    .toLowerCase()
    .match(/\p{N}+(?:\.\p{N}+)*|\S/gu)
    ?.join(' ');
}

/** The usual reading: a move as it is written, in any case or spacing, by its one number, or as its order. */
function movesMeant(text: string, { game, rules, position, legalMoves }: Match): Move[] {
  if (legalMoves.includes(text)) return [text];
  const [typed, amount] = [simplified(text), parseWholeNumber(text)];
  const readings = [
    (move: Move) => simplified(move) === typed,
    (move: Move) => parseMove(move).amount === amount && /^\D*\d+\D*$/.test(move),
    (move: Move) => simplified(game.words.order(move, rules.play(position, move))) === typed,
  ];
  const reading = readings.find((matches) => legalMoves.some(matches));
  return reading ? legalMoves.filter(reading) : [];
}

function describeChoices(moves: Move[]): string {
  if (moves.length > MAX_MOVES_LISTED)
    return `Choose one such as "${moves[0]}" or "${moves.at(-1)}".`;
  // In a list, a move with a comma of its own would read as two.
  return `Choose ${listOf(moves.map((move) => (move.includes(',') ? `"${move}"` : move)))}.`;
}

function moveQuestion<Own, Position>(
  description: GameDescription<Own, Position>,
): JudgedQuestion<CommonAnswer, Match<Own & BaseSetup, Position>> {
  const { prompt, readMove, refusal } = description;
  return {
    name: 'move',
    prompt,
    judge(text, match) {
      const { legalMoves, position, record } = match;
      const own = readMove?.(text, position);
      const meant =
        own === undefined ? movesMeant(text, match) : legalMoves.filter((move) => move === own);
      const [move, another] = meant;
      if (move && !another) return accept({ type: 'move', move });
      const usual = another
        ? `That could be more than one move. ${describeChoices(meant)}`
        : `That is not a legal move. ${describeChoices(legalMoves)}`;
      return { ...refuse('not-legal', usual), ...refusal?.(text, position, record.setup) };
    },
  };
}

/** Makes a whole game, chart included, of one that asks a single question each turn. */
export function defineGame<Own, Position>(
  description: GameDescription<Own, Position>,
): CustomGame<Own & BaseSetup, Position> {
  const checked = DESCRIPTION('game', description) as typeof description;
  const { name, title, words, lesson = () => WORKING_BACKWARDS } = checked;
  const reserved = [...Object.keys(PLAYER_FIELDS), 'names'];
  const clash = reserved.find((field) => Object.hasOwn(description.fields ?? {}, field));
  if (clash)
    throw new TypeError(
      `${title} cannot have its own field "${clash}". Every game already has ${listOf(reserved, 'and')}.`,
    );

  const fields = { ...description.fields, ...PLAYER_FIELDS };
  const questions = {
    move: moveQuestion(checked),
    again: rematchQuestion('Play again? (Yes or No)'),
  };
  const parts: Omit<Game<Own & BaseSetup, Position>, 'chart'> = {
    name,
    title,
    fields,
    rules(setup) {
      const rules = checked.rules(setup);
      // A move that is listed twice is one move.
      return { ...rules, legalMoves: (position) => [...new Set(rules.legalMoves(position))] };
    },
    questions,
    moveQuestion: questions.move,
    presets: [],
    words: {
      computer: 'The computer',
      summary: (setup) => words.rules(setup).join(' '),
      ...words,
    },
    lesson,
  };
  // `last-move play` has its own copy of this library, and makes the game again from its description.
  Object.assign(parts, { description });
  return withChart(parts, (game) => customChart<Own & BaseSetup, Position>(game, questions));
}
