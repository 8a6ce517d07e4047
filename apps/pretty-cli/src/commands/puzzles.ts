import { makeLink } from '@last-move/engine';
import { countOf, quote } from '@last-move/engine/text';
import {
  PUZZLES,
  chaptersOf,
  dailyProgress,
  dailyPuzzleId,
  findPuzzle,
  movesToSolve,
  nextPuzzle,
  startPuzzle,
  type Puzzle,
} from '@last-move/learning';
import { UsageError } from '@last-move/terminal';
import { printJson } from '../screen/print.ts';
import { BACK, hasWindow } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { playToEnd } from './play.ts';

export function printPuzzles(): void {
  printJson(
    PUZZLES.map((puzzle) => ({
      chapter: puzzle.chapter,
      title: puzzle.title,
      link: makeLink(puzzle.match),
      movesToWin: movesToSolve(puzzle),
    })),
  );
}

async function pickPuzzle({ screen, saves }: Session): Promise<Puzzle | undefined> {
  const solved = saves.solved();
  const chapters = chaptersOf(PUZZLES);
  const chosen = await screen.choose('Which puzzles?', [
    { value: 'next', label: 'The next unsolved one' },
    { value: 'today', label: 'Puzzle of the day' },
    ...chapters.map(([title, puzzles]) => ({
      value: title,
      label: `${title} (${puzzles.filter(({ id }) => solved.has(id)).length} of ${puzzles.length})`,
    })),
    BACK,
  ]);
  const [, puzzles] = chapters.find(([title]) => title === chosen) ?? [];
  if (!puzzles) return findPuzzle(chosen, solved);
  const choices = puzzles.map(({ id, title }) => ({
    value: id,
    label: `${title}${solved.has(id) ? ' (solved)' : ''}`,
  }));
  return findPuzzle(await screen.choose(chosen, [...choices, BACK]), solved);
}

function announceStreak({ screen, saves }: Session, puzzle: Puzzle): void {
  const today = new Date();
  if (puzzle.id !== dailyPuzzleId(today)) return;
  const { streak } = dailyProgress(saves.solved(), today);
  screen.say(`Your streak is ${countOf(streak, 'day')}. There is a new puzzle tomorrow.`, 'result');
}

export async function playPuzzles(session: Session, name?: string): Promise<void> {
  const { screen, saves, inspect } = session;
  let puzzle = name === undefined ? await pickPuzzle(session) : findPuzzle(name, saves.solved());
  if (name !== undefined && !puzzle) {
    throw new UsageError(
      `There is no puzzle ${quote(name)}. To choose from a list, run: last-move puzzles`,
    );
  }
  while (puzzle) {
    const running = startPuzzle(puzzle, { saves, inspect, isOnBoard: hasWindow(screen) });
    await playToEnd(session, running, puzzle);
    if (!running.view.get().match.winner) return;
    announceStreak(session, puzzle);
    puzzle = nextPuzzle(saves.solved(), puzzle);
    if (!puzzle)
      return screen.say('You have solved every puzzle. There is a new one every day.', 'result');
    const wish = await screen.choose('What next?', [
      { value: 'next', label: 'Next puzzle' },
      { value: 'quit', label: 'Quit' },
    ]);
    if (wish === 'quit') return;
  }
}
