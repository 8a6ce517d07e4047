import {
  describeHouseRule,
  describePosition,
  houseRulesOf,
  newRecord,
  pick,
  replay,
  roll,
  type Game,
} from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { nim } from '@last-move/engine/nim';
import { movesToSolve, type Puzzle } from './puzzle.ts';
import { dailyPuzzleId, dayNumber } from './streak.ts';

type Start = [game: Game, setup: object];

interface Chapter {
  id: string;
  title: string;
  idea: string;
  /** Added to the idea where the last move loses, if the idea alone would then lose. */
  ifLastLoses?: string;
  /** Easiest first. A new one goes at the end, since a puzzle's id is its place here. */
  starts: Start[];
}

const pile = (skulls: number, rules = {}): Start => [nim, { skulls, ...rules }];
const rows = (skulls: number[], last = 'wins'): Start => [nim, { skulls, toss: 'any', last }];
const date = (day: number, month: number, rules = {}): Start => [
  days,
  { start: { day, month }, ...rules },
];

const CHRISTMAS = { target: { day: 25, month: 12 } };

const ODD_ONES =
  'But the last skull loses: when no row would have more than one, leave an odd number of skulls.';

const CHAPTERS: Chapter[] = [
  {
    id: 'one',
    title: 'Win in one',
    idea: 'Look at how the game ends.',
    starts: [pile(2), pile(3), pile(4), date(25, 12), date(31, 10), date(31, 1)],
  },
  {
    id: 'piles',
    title: 'Safe piles',
    idea: 'Leave a pile that you would hate to get.',
    starts: [pile(6), pile(8), pile(10), pile(12), pile(15)],
  },
  {
    id: 'dates',
    title: 'Safe dates',
    idea: 'Leave a date that you would hate to get.',
    starts: [date(20, 11), date(30, 6), date(12, 10), date(29, 3), date(3, 9)],
  },
  {
    id: 'fours',
    title: 'The whole table',
    idea: 'The safe piles make a pattern. Find it.',
    starts: [pile(18), pile(23), pile(32), pile(42), pile(50)],
  },
  {
    id: 'year',
    title: 'The whole year',
    idea: 'The safe dates make a pattern. Find it.',
    starts: [date(9, 8), date(26, 3), date(23, 1), date(5, 2), date(1, 1)],
  },
  {
    id: 'endings',
    title: 'A new ending',
    idea: 'When the ending changes, work backwards again.',
    starts: [
      date(10, 10, { last: 'loses' }),
      pile(6, { last: 'wins' }),
      date(20, 11, CHRISTMAS),
      pile(15, { last: 'wins' }),
      date(22, 2, CHRISTMAS),
      date(5, 7, { last: 'loses' }),
    ],
  },
  {
    id: 'tosses',
    title: 'Other tosses',
    idea: 'New tosses make new safe piles.',
    starts: [
      pile(6, { toss: [1, 2] }),
      pile(9, { toss: [1, 2, 3, 4] }),
      pile(14, { toss: [1, 2, 3, 4] }),
      pile(12, { toss: [1, 3, 4] }),
      pile(20, { toss: [1, 3, 4] }),
    ],
  },
  {
    id: 'copy',
    title: 'Two rows',
    idea: 'Make the two rows equal, and then copy him.',
    ifLastLoses: ODD_ONES,
    starts: [
      rows([1, 3]),
      rows([2, 5]),
      rows([6, 3]),
      rows([4, 7], 'loses'),
      rows([9, 6], 'loses'),
    ],
  },
  {
    id: 'pairs',
    title: 'Many rows',
    idea: 'Split each row into eights, fours, twos and ones, largest first. Leave them in pairs.',
    ifLastLoses: ODD_ONES,
    starts: [
      rows([1, 1, 3]),
      rows([1, 2, 4]),
      rows([3, 4, 5]),
      rows([3, 5, 7], 'loses'),
      rows([1, 3, 6, 7], 'loses'),
      rows([2, 5, 6, 7, 9]),
    ],
  },
];

function puzzleAt(
  game: Game,
  setup: object,
  about: Pick<Puzzle, 'id' | 'chapter' | 'idea'>,
): Puzzle {
  const record = newRecord(
    game,
    { ...setup, opponent: 'computer', first: 'human', level: 'no-chance' },
    1,
  );
  const match = replay(game, record);
  // The position already shows the other house rules, such as rows.
  const rules = houseRulesOf(game, record.setup).filter(({ field }) => field.isHouseRule);
  return {
    ...about,
    match,
    title: [describePosition(match), ...rules.map(describeHouseRule)].join('; '),
  };
}

export const PUZZLES: Puzzle[] = CHAPTERS.flatMap(({ id, title, idea, ifLastLoses, starts }) =>
  starts.map(([game, setup], index) => {
    const isLastLost = 'last' in setup && setup.last === 'loses';
    return puzzleAt(game, setup, {
      id: `${id}-${index + 1}`,
      chapter: title,
      idea: ifLastLoses && isLastLost ? `${idea} ${ifLastLoses}` : idea,
    });
  }),
);

export function chaptersOf(puzzles: readonly Puzzle[]): [title: string, puzzles: Puzzle[]][] {
  return [...new Set(puzzles.map(({ chapter }) => chapter))].map((title) => [
    title,
    puzzles.filter(({ chapter }) => chapter === title),
  ]);
}

/** The first that is unsolved, looking on from a puzzle if one is given. */
export function nextPuzzle(solved: ReadonlySet<string>, after?: Puzzle): Puzzle | undefined {
  const start = after ? PUZZLES.indexOf(after) + 1 : 0;
  return [...PUZZLES.slice(start), ...PUZZLES].find(({ id }) => !solved.has(id));
}

/** The kinds of daily puzzle. `upTo(n)` is a number from 1 to n. */
const DAILY_KINDS: ((upTo: (most: number) => number) => Start)[] = [
  (upTo) =>
    pile(8 + upTo(20), {
      toss: [
        [1, 2],
        [1, 2, 3],
        [1, 2, 3, 4],
        [1, 3, 4],
        [1, 4],
        [1, 2, 5],
      ][upTo(6) - 1],
      last: upTo(2) > 1 ? 'wins' : 'loses',
    }),
  (upTo) =>
    date(upTo(20), 4 + upTo(6), {
      target: { day: 20 + upTo(11), month: 12 },
      last: upTo(3) > 1 ? 'wins' : 'loses',
    }),
  (upTo) => rows([upTo(4), 1 + upTo(5), 2 + upTo(5)], upTo(2) > 1 ? 'wins' : 'loses'),
];

const DAILY_LENGTHS = { least: 3, most: 7 };

/** The same for everyone whose calendar shows that day. */
export function puzzleOfTheDay(today: Date): Puzzle {
  const seed = dayNumber(today);
  const about = {
    id: dailyPuzzleId(today),
    chapter: 'Puzzle of the day',
    idea: 'Check the rules, then work backwards.',
  };
  const kind = pick(DAILY_KINDS, { seed, purpose: 'kind', counter: 0 });
  for (let counter = 0; ;) {
    const [game, setup] = kind(
      (most) => 1 + (roll({ seed, purpose: 'puzzle', counter: counter++ }) % most),
    );
    const puzzle = puzzleAt(game, setup, about);
    if (movesToSolve(puzzle) >= DAILY_LENGTHS.least && movesToSolve(puzzle) <= DAILY_LENGTHS.most)
      return puzzle;
  }
}

/** By its id, or `today`, or `next`. */
export function findPuzzle(name: string, solved: ReadonlySet<string>): Puzzle | undefined {
  if (name === 'today') return puzzleOfTheDay(new Date());
  return name === 'next'
    ? (nextPuzzle(solved) ?? puzzleOfTheDay(new Date()))
    : PUZZLES.find(({ id }) => id === name);
}
