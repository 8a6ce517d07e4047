import {
  humanAndComputer,
  makeMove,
  parseMove,
  type Level,
  type Move,
  type Rules,
  type Side,
} from '../game.ts';
import { range } from '../numbers.ts';
import { FIRST_DATE, LAST_DATE, daysIn, exists, sameDate, type CalendarDate } from './calendar.ts';

export interface DaysSetup {
  start: CalendarDate;
  /** The humans' names, in order of play. A missing or empty one gets a default. */
  names: readonly string[];
  opponent: Side;
  /** `level` and `first` count only against the computer. */
  level: Level;
  first: Side;
}

export const DAYS_DEFAULTS: DaysSetup = {
  start: FIRST_DATE,
  names: [],
  opponent: 'human',
  level: 'simple',
  first: 'human',
};

function legalMoves({ day, month }: CalendarDate): Move[] {
  const laterDays = range(day + 1, daysIn(month));
  const laterMonths = range(month + 1, LAST_DATE.month).filter((to) => exists({ day, month: to }));
  return [
    ...laterDays.map((to) => makeMove('day', to)),
    ...laterMonths.map((to) => makeMove('month', to)),
  ];
}

function play({ day, month }: CalendarDate, move: Move): CalendarDate {
  const { verb, amount } = parseMove(move);
  return verb === 'day' ? { day: amount, month } : { day, month: amount };
}

export const daysRules: Rules<DaysSetup, CalendarDate> = {
  start: (setup) => setup.start,
  players: ({ opponent, first, level }) =>
    opponent === 'human' ? ['human', 'human'] : humanAndComputer(first, level),
  legalMoves,
  play,
  moverWinsAtEnd: () => false,
  key: ({ day, month }) => month * 100 + day,
  simpleMoves(date) {
    const finishing = moveBetween(date, LAST_DATE);
    return finishing ? [finishing] : legalMoves(date);
  },
};

/** The legal move that leads from one date to another, if there is one. */
export function moveBetween(from: CalendarDate, to: CalendarDate): Move | undefined {
  return legalMoves(from).find((move) => sameDate(play(from, move), to));
}

export function reachableDates(from: CalendarDate): CalendarDate[] {
  return legalMoves(from).map((move) => play(from, move));
}
