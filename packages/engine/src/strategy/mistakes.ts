import type { Match } from '../rules/game.ts';
import { matchAfter } from '../rules/match.ts';
import type { Move } from '../rules/rules.ts';
import { refuse, type Refusal } from '../rules/verdict.ts';
import { computerMove } from './computer.ts';
import { moverWins } from './solver.ts';

/** Whether a move is legal, but gives away a game that could be won. */
export function isMistake({ rules, position, legalMoves }: Match, move: Move): boolean {
  return (
    legalMoves.includes(move) &&
    moverWins(rules, position) &&
    moverWins(rules, rules.play(position, move))
  );
}

function lastDeed({ game, turns }: Match): string {
  const turn = turns.at(-1);
  return turn ? game.words.deed(turn) : '';
}

function describePunishment(afterMistake: Match): string {
  if (afterMistake.winner) return 'That loses at once.';
  const reply = matchAfter(afterMistake, computerMove(afterMistake));
  const outcome = reply.winner ? 'won' : 'would win from there';
  return `${reply.game.words.computer} ${lastDeed(reply)}, and ${outcome}.`;
}

/** What a puzzle says in place of playing a mistake. */
export function refusalOfMistake(match: Match, move: Move): Refusal {
  const after = matchAfter(match, move);
  return refuse(
    'mistake',
    `A mistake! You ${lastDeed(after)}. ${describePunishment(after)} Try again.`,
  );
}
