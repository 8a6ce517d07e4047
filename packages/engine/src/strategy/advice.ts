import type { Match } from '../rules/game.ts';
import { matchAfter } from '../rules/match.ts';
import type { Move } from '../rules/rules.ts';
import type { Lesson } from '../rules/words.ts';
import { uncapitalised } from '../words/text.ts';
import { bestMovesWithin } from './computer.ts';
import { moverWins, winningMoves, winsWithin } from './solver.ts';

export const HINT_STEPS = 3;

/** The lesson that is true of every game. */
export const WORKING_BACKWARDS: Lesson = {
  idea: 'Work backwards from the end. A position is safe to leave if no move leads from it to another safe one.',
  aim: 'leave a safe position',
  whereToLook: () => 'Start from the end. Which positions would you hate to be left with?',
  whyItWins: () => 'That leaves a safe position: every reply to it loses.',
};

/** For rules in which a game has looked for a pattern, and found none. */
export const NO_PATTERN: Lesson = {
  ...WORKING_BACKWARDS,
  idea: `I know of no simple pattern for these rules. ${WORKING_BACKWARDS.idea}`,
};

export function lessonOf({ game, record, rules }: Match): Lesson {
  return game.lesson(record.setup, rules);
}

/** A move as an order: "Move to 5 March". */
export function orderFor({ game, rules }: Match, from: unknown, move: Move): string {
  return game.words.order(move, rules.play(from, move));
}

/** Why a winning move wins. At the very end of a game, the lesson's pattern is not the reason. */
export function whyItWins(match: Match, to: unknown): string {
  const { rules } = match;
  const [reply, ...otherReplies] = rules.legalMoves(to);
  if (!reply) return 'That wins the game.';
  if (otherReplies.length === 0 && rules.legalMoves(rules.play(to, reply)).length === 0)
    return `The other player then has to ${uncapitalised(orderFor(match, to, reply))}, which loses.`;
  return lessonOf(match).whyItWins(to);
}

export function recommend(match: Match, from: unknown, move: Move): string {
  return `${orderFor(match, from, move)}. ${whyItWins(match, match.rules.play(from, move))}`;
}

function forcedMoveHint(match: Match, move: Move): string {
  const { rules, position } = match;
  const to = rules.play(position, move);
  const only = `You have only one move: ${uncapitalised(orderFor(match, position, move))}.`;
  if (winningMoves(rules, position).length > 0) return `${only} ${whyItWins(match, to)}`;
  return rules.legalMoves(to).length === 0
    ? `${only} That loses the game.`
    : `${only} After that, you cannot win against perfect play.`;
}

/** The move that the last hint names: a win within one move, or any win, or the best delay. */
export function hintedMove({ rules, position }: Match): Move {
  const [winning] = winsWithin(rules, position, 1, true) ? [] : winningMoves(rules, position);
  return winning ?? bestMovesWithin(rules, position, 1)[0] ?? '';
}

function whereToLook(match: Match): string {
  const { game, record, rules, position } = match;
  if (!winsWithin(rules, position, 1, true)) return lessonOf(match).whereToLook(position);
  const chance = matchAfter(match, hintedMove(match)).winner
    ? 'One move is enough to win.'
    : 'You can force the other player to lose on their next move.';
  return `${chance} ${game.words.summary(record.setup)}`;
}

function bestMoveHint(match: Match): string {
  const { rules, position } = match;
  const move = hintedMove(match);
  if (moverWins(rules, position)) return recommend(match, position, move);
  return `${orderFor(match, position, move)}: no move wins, so hope for a mistake. Watch for a chance to ${lessonOf(match).aim}.`;
}

/** Step 1: can it be won? Step 2: where to look. Step 3: the move and its reason. */
export function hintFor(match: Match, step: number): string {
  const [move, ...otherMoves] = match.legalMoves;
  if (move && otherMoves.length === 0) return forcedMoveHint(match, move);
  if (step > 1) return step === 2 ? whereToLook(match) : bestMoveHint(match);
  return winningMoves(match.rules, match.position).length > 0
    ? 'This position can be won, whatever your opponent does.'
    : 'This position cannot be won against perfect play. Your opponent would have to make a mistake.';
}
