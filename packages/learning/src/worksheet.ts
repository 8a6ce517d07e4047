import {
  NO_PATTERN,
  lessonOf,
  movesToWin,
  orderFor,
  sameData,
  winningMoves,
  type Match,
} from '@last-move/engine';
import { listOf, uncapitalised } from '@last-move/engine/text';
import type { Study } from './backwards.ts';

export interface Exercise {
  question: string;
  answer: string;
}

function howToWin(match: Match, position: unknown): string {
  const [first, ...others] = winningMoves(match.rules, position).map((move) =>
    orderFor(match, position, move),
  );
  return first ? `${listOf([first, ...others.map(uncapitalised)])}.` : 'No move wins.';
}

/** The winning idea or, where there is no simple one, the safe positions themselves. */
function howToWinAlways({ match, cells }: Study): string {
  const lesson = lessonOf(match);
  if (lesson !== NO_PATTERN) return lesson.idea;
  const safe = cells.filter(({ isSafe }) => isSafe).map(({ name }) => name);
  return `We know of no simple pattern for these rules. Always leave a safe position. On this grid, those are: ${safe.join('; ')}.`;
}

/** Three questions on a game, from a position near its end to the whole pattern. */
export function exercisesFor(study: Study): Exercise[] {
  const { match, cells } = study;
  const { game, rules } = match;
  const winnable = cells.filter(
    ({ isSafe, next, position }) => !isSafe && next.length > 0 && !sameData(position, rules.start),
  );
  const twoFromTheEnd = winnable.filter(({ position }) => movesToWin(rules, position) === 2);
  const nearTheEnd = twoFromTheEnd[1] ?? twoFromTheEnd[0] ?? winnable.at(-1) ?? cells.at(-1);
  const opening =
    winningMoves(rules, rules.start).length > 0
      ? `First. ${howToWin(match, rules.start)}`
      : 'Second. The start is a safe position, so no first move wins.';
  return [
    {
      question: `It is your turn at ${nearTheEnd?.name}. What do you do to win?`,
      answer: howToWin(match, nearTheEnd?.position),
    },
    {
      question: `A game starts at ${game.words.position(rules.start)}. Would you go first or second? Why?`,
      answer: opening,
    },
    {
      question: 'Look at your safe positions. How would you tell a friend to win?',
      answer: howToWinAlways(study),
    },
  ];
}
