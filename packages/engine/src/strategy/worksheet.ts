import type { Match } from '../rules/match.ts';
import { sameData } from '../rules/setup.ts';
import { listOf } from '../words/text.ts';
import { lessonOf } from './advice.ts';
import type { Study } from './backwards.ts';
import { movesToWin, winningMoves } from './solver.ts';

export interface Exercise {
  question: string;
  answer: string;
}

function howToWin({ game, rules }: Match, position: unknown): string {
  const orders = winningMoves(rules, position).map((move) =>
    game.words.order(move, rules.play(position, move)),
  );
  return orders.length > 0
    ? `${listOf(orders.map((order, index) => (index > 0 ? order.replace(/^./, (first) => first.toLowerCase()) : order)))}.`
    : 'No move wins.';
}

/** Three questions on a game, from a position near its end to the whole pattern. */
export function exercisesFor(match: Match, study: Study): Exercise[] {
  // The grid must be able to answer each question, and for many rows it is of a smaller game.
  const isOnTheGrid = study.cells.some(({ position }) => sameData(position, match.rules.start));
  const asked = isOnTheGrid ? match : study.match;
  const { game, rules } = asked;
  const winnable = study.cells.filter(
    ({ isSafe, next, position }) => !isSafe && next.length > 0 && !sameData(position, rules.start),
  );
  const twoFromTheEnd = winnable.filter(
    ({ position }) => movesToWin(study.match.rules, position) === 2,
  );
  const nearTheEnd = twoFromTheEnd[1] ?? twoFromTheEnd[0] ?? winnable.at(-1) ?? study.cells.at(-1);
  const opening =
    winningMoves(rules, rules.start).length > 0
      ? `First. ${howToWin(asked, rules.start)}`
      : 'Second. The start is a safe position, so no first move wins.';
  return [
    {
      question: `It is your turn at ${nearTheEnd?.name}. What do you do to win?`,
      answer: howToWin(study.match, nearTheEnd?.position),
    },
    {
      question: `A game starts at ${game.words.position(rules.start)}. Would you go first or second? Why?`,
      answer: opening,
    },
    {
      question: 'Look at your safe positions. How would you tell a friend to win?',
      answer: lessonOf(match).idea,
    },
  ];
}
