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
import { pick, withWayBack } from '../screen/menus.ts';
import { printJson } from '../screen/print.ts';
import { hasWindow, type MenuChoice } from '../screen/screen.ts';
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

type Chapter = MenuChoice & { puzzles?: Puzzle[] };

/** Two of the choices are the names of single puzzles. */
function pickChapter({ screen, saves }: Session): Promise<Chapter> {
  const solved = saves.solved();
  return pick<Chapter>(screen, 'Which puzzles?', [
    { value: 'next', label: 'The next unsolved one' },
    { value: 'today', label: 'Puzzle of the day' },
    ...chaptersOf(PUZZLES).map(([title, puzzles]) => ({
      puzzles,
      value: title,
      label: `${title} (${puzzles.filter(({ id }) => solved.has(id)).length} of ${puzzles.length})`,
    })),
  ]);
}

function playChapter(session: Session, { value, puzzles }: Chapter): Promise<void> {
  const { screen, saves } = session;
  if (!puzzles) return playFrom(session, findPuzzle(value, saves.solved()));
  const choiceOf = (puzzle: Puzzle): MenuChoice & { puzzle: Puzzle } => ({
    puzzle,
    value: puzzle.id,
    label: `${puzzle.title}${saves.solved().has(puzzle.id) ? ' (solved)' : ''}`,
  });
  return withWayBack(
    () => pick(screen, value, puzzles.map(choiceOf)),
    ({ puzzle }) => playFrom(session, puzzle),
  );
}

function announceStreak({ screen, saves }: Session, puzzle: Puzzle): void {
  const today = new Date();
  if (puzzle.id !== dailyPuzzleId(today)) return;
  const { streak } = dailyProgress(saves.solved(), today);
  screen.say(`Your streak is ${countOf(streak, 'day')}. There is a new puzzle tomorrow.`, 'result');
}

async function playFrom(session: Session, first: Puzzle | undefined): Promise<void> {
  const { screen, saves, inspect } = session;
  for (let puzzle = first; puzzle;) {
    const running = startPuzzle(puzzle, { saves, inspect, isOnBoard: hasWindow(screen) });
    await playToEnd(session, running, { puzzle });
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

export async function playPuzzles(session: Session, name?: string): Promise<void> {
  if (name === undefined) {
    return withWayBack(
      () => pickChapter(session),
      (chapter) => playChapter(session, chapter),
    );
  }
  const puzzle = findPuzzle(name, session.saves.solved());
  if (!puzzle) {
    throw new UsageError(
      `There is no puzzle ${quote(name)}. To choose from a list, run: last-move puzzles`,
    );
  }
  await playFrom(session, puzzle);
}
