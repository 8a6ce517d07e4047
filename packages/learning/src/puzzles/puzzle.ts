import { createCommentator, movesToWin, replay, type Fact, type Match } from '@last-move/engine';
import { countOf } from '@last-move/engine/text';
import { startGame, type PlayOptions, type RunningGame, type Saves } from '@last-move/play';

/** A position that the player can win against No Chance. No answer is stored: the solver knows it. */
export interface Puzzle {
  /** Progress is kept under it, so it must never come to mean another puzzle. */
  id: string;
  chapter: string;
  idea: string;
  title: string;
  match: Match;
}

export function movesToSolve({ match }: Puzzle): number {
  return movesToWin(match.rules, match.position);
}

/** A puzzle opens with its challenge, and has no story to begin or end. */
function createPuzzleCommentator(puzzle: Puzzle): (fact: Fact) => string[] {
  const comment = createCommentator(puzzle.match.game, puzzle.match.record);
  return (fact) => {
    switch (fact.type) {
      case 'started':
        return [`${puzzle.idea} You can win in ${countOf(movesToSolve(puzzle), 'move')}.`];
      case 'won':
        return ['Solved!'];
      case 'left':
        return [];
      default:
        return comment(fact);
    }
  };
}

/** Plays a puzzle on its game's own chart. All that it saves is that the puzzle was solved. */
export function startPuzzle(
  puzzle: Puzzle,
  { saves, ...options }: PlayOptions & { saves: Saves },
): RunningGame {
  const { game, record } = puzzle.match;
  const match = replay(game, { ...record, setup: { ...record.setup, without: ['map', 'review'] } });
  const comment = createPuzzleCommentator(puzzle);
  const running = startGame({ match }, { ...options, isPuzzle: true, comment });
  running.actor.on('won', () => {
    saves.markSolved(puzzle.id);
    // A puzzle has no rematch.
    running.actor.send({ type: 'END_OF_INPUT' });
  });
  return running;
}
