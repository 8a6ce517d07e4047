import {
  FIRST_DATE,
  LAST_DATE,
  dateName,
  datesInPlay,
  monthName,
  sameDate,
  type CalendarDate,
  type DaysSetup,
} from '@last-move/engine/days';
import { range } from '@last-move/engine/text';
import type { Brief, Case } from './case.ts';

// What each case types, up to its last point of interest. A space separates two answers.

type Draft = [name: string, typed: string, start?: CalendarDate];

/** The part of the calendar that is in play. */
interface Board extends DaysSetup {
  months: number[];
  lastDay: (month: number) => number;
}

function each<Item>(items: Item[], typed: (item: Item, index: number) => string): string {
  return items.map(typed).join(' ');
}
const toMonth = (month: number): string => (month > 1 ? `month ${month}` : '');
const toDay = (day: number): string => (day > 1 ? `day ${day}` : '');
const tryEach = (first: number, last: number): string => range(first, last).join(' ');

/** A day can only rise, so one game can end at most one month of each length. */
const MONTH_ENDS = [[1], [2, 3], [4, 5], [6, 7], [8], [9, 10], [11, 12]];

function namingLastDays({ months, lastDay }: Board): Draft[] {
  const testCases = MONTH_ENDS.flatMap(([first = 1, second = 0]) =>
    lastDay(second) > lastDay(first) ? [[first, second]] : [[first], [second]],
  );
  const toEnd = (month: number, index: number): string =>
    `${toMonth(month)} ${index === 0 ? toDay(lastDay(month) - 1) : ''} ${toDay(lastDay(month))}`;
  const endOf = (month: number): string => dateName({ day: lastDay(month), month });
  return testCases
    .filter(([first = 0]) => months.includes(first))
    .map((testCase) => [`naming ${testCase.map(endOf).join(' and ')}`, each(testCase, toEnd)]);
}

function legalPlay(board: Board): Draft[] {
  const { months, lastDay, last, target } = board;
  const { day, month } = target;
  const monthsWith = (wanted: number): number[] =>
    months.slice(1).filter((other) => lastDay(other) >= wanted);
  const onTheWay = monthsWith(day).at(-2) ?? 1;
  const leapDay: Draft = ['the 29th into February', 'day 29 month 2'];
  return [
    ["the brief's first dialogue", 'day 5 month 2 month 12 day 31'],
    [`Player 2 ${last} with the month`, `day ${day} month ${month}`],
    [`Player 2 ${last} with the day`, `month ${month} day ${day}`],
    [`Player 1 ${last} with the month`, `day ${day} month ${onTheWay} month ${month}`],
    [`Player 1 ${last} with the day`, `month ${month} day ${day - 1} day ${day}`],
    ['every month, one at a time', each(months, toMonth)],
    ['every day, one at a time', each(range(2, day), toDay)],
    ...namingLastDays(board),
    [
      'the 28th into February, and the 29th beyond it',
      'day 28 month 2 month 3 day 29 month 4 day 30',
    ],
    ...(lastDay(2) === 29 ? [leapDay] : []),
    ['the 30th of every month that has one', `day 30 ${each(monthsWith(30), toMonth)}`],
    ['the 31st of every month that has one', `day 31 ${each(monthsWith(31), toMonth)}`],
  ];
}

// A retry is often checked less well than a first try, so every kind of bad answer follows every kind.
const BAD_DAYS = ['a word', 'a day too high', 'the same day', 'an earlier day'];
const BAD_MONTHS = [
  'a word',
  'month 13',
  'a month too short',
  'the same month',
  'an earlier month',
];

function dayRetries(kind: string, first: number): Draft {
  const turns = each([10, 11, 12, 13], (day, second) => {
    const bad = ['soon', 31, day, day - 1];
    return `day ${bad[first]} ${bad[second]} ${day + 1}`;
  });
  return [`every bad day after ${kind}`, `month 4 day 10 ${turns}`];
}

function monthRetries(kind: string, first: number): Draft {
  const longMonths = [3, 5, 7, 8, 10, 12];
  const turns = each(longMonths.slice(0, -1), (month, second) => {
    const bad = ['soon', 13, 11, month, month - 1];
    return `month ${bad[first]} ${bad[second]} ${longMonths[second + 1]}`;
  });
  return [`every bad month after ${kind}`, `day 31 month 3 ${turns}`];
}

/** What a nearer target forbids, and bad answers that fit however little room it leaves. */
function pastTheTarget({ target: { day, month }, months, lastDay }: Board): Draft[] {
  const later = months.slice(1).filter((other) => lastDay(other) >= day);
  return [
    ['bad answers on the first day', 'oops day x 1.5 0 1 32 2'],
    ['bad answers in the first month', 'oops month x 1.5 0 1 13 2'],
    ["days past the target's", `day ${tryEach(day + 1, 31)} ${day}`],
    ["months past the target's", `month ${tryEach(month + 1, 12)} ${month}`],
    ["day on the target's day", `day ${day} ${each(later, (next) => `day month ${next}`)}`],
  ];
}

const NOT_FIELDS = '5 d days today';
const NOT_DAYS = 'five month 5abc 4th 7.5 - --5 8-8 1e1 0x10';
const NOT_MONTHS = 'March day 3abc 2.5 - --3 5-5 1e1 0x3';
// 2^32 + 5 and 2^32 + 2 would be legal if they wrapped round.
const DAYS_OUT_OF_RANGE = '32 0 -1 -5 100 4294967301 99999999999999999999';
const MONTHS_OUT_OF_RANGE = '13 0 -1 -2 100 4294967298 99999999999999999999';

/** In each month, tries the days after its last one. */
const pastEachMonthsEnd = ({ months, lastDay }: Board): string =>
  each(months, (at) =>
    at < lastDay(at) ? `${toMonth(at)} day ${tryEach(lastDay(at) + 1, 32)} ${at + 1}` : '',
  );

const monthsOf = (length: number, { months, lastDay }: Board): number[] =>
  months.filter((month) => lastDay(month) === length);

/** From the last day of February, asks for a later day at the end of each short month. */
function shortDeadEnds(board: Board): string {
  const { month } = board.target;
  const ends = each(monthsOf(30, board), (at) => (at < month ? `month ${at} day` : ''));
  return `day day oops day month 3 ${ends.trim() && `day 30 ${ends} month ${month}`}`;
}

const longDeadEnds = (months: number[]): string => each(months, (next) => `day month ${next}`);

function badInput(board: Board): Draft[] {
  const { lastDay, target } = board;
  const { day, month } = target;
  const [short, long] = [monthsOf(30, board), monthsOf(31, board)];
  const inLastMonth = `month month day ${day - 1} oops month day ${day}`;
  return [
    ["the brief's second dialogue", 'asdf day 31 month ghjk 12'],
    ['words that are not day or month', `${NOT_FIELDS} day 2 m mon months year month 2`],
    ['thirty bad answers in a row', `${'no '.repeat(30)} day ${'0 '.repeat(30)} 2`],
    ['days that are not whole numbers', `day ${NOT_DAYS} 6`],
    ['months that are not whole numbers', `month ${NOT_MONTHS} 4`],
    ['days out of range', `day ${DAYS_OUT_OF_RANGE} 2`],
    ['months out of range', `month ${MONTHS_OUT_OF_RANGE} 2`],
    [
      'standing still and going back',
      'day 1 15 day 15 16 day 15 1 17 month 1 6 month 6 7 month 6 1 8',
    ],
    ['the day after the end of every month', pastEachMonthsEnd(board)],
    ['the 29th of February', 'day 29 month 2 3'],
    ['the 30th of February', 'day 30 month 2 3'],
    ['the 31st of every month that lacks one', `day 31 month 2 ${short.join(' ')} ${month}`],
    ['day at the end of every short month', `month 2 day ${lastDay(2)} ${shortDeadEnds(board)}`],
    ['day at the end of every 31-day month', `day 31 ${longDeadEnds(long.slice(1))}`],
    [`month in ${monthName(month)}`, `${toMonth(month)} ${inLastMonth}`],
    ...BAD_DAYS.map(dayRetries),
    ...BAD_MONTHS.map(monthRetries),
    ...(sameDate(target, LAST_DATE) ? [] : pastTheTarget(board)),
  ];
}

/** A start in each month from March, some with a day that could be taken for a month. */
const START_DAYS = [2, 30, 11, 3, 12, 13, 21, 22, 23, 30];

/** Types each answer after each of the others. */
const inEveryOrder = (bad: (string | number)[]): string =>
  each(bad, (first, index) => each(bad.slice(index), (second) => `${first} ${second}`)) +
  ` ${bad[0]}`;

/** A start date may take a program down other code, so it meets all of level 2's bad answers too. */
function startDates(board: Board): Draft[] {
  const { months, lastDay, target } = board;
  const startOn = (day: number, month: number): CalendarDate => {
    return { day: Math.min(day, lastDay(month) - (month === target.month ? 1 : 0)), month };
  };
  const starts = months.slice(2).map((month) => startOn(START_DAYS[month - 3] ?? 1, month));
  const tooShort = [2, ...monthsOf(30, board)].join(' ');
  const later = monthsOf(31, board).slice(3);
  const badMonths = `${NOT_MONTHS} ${MONTHS_OUT_OF_RANGE} ${tryEach(target.month + 1, 12)}`;
  const badDays = `${NOT_DAYS} ${DAYS_OUT_OF_RANGE} ${inEveryOrder(['soon', 32, 29, 28])}`;
  const inLastMonth = 'month month oops month';
  return [
    ...starts.map((start): Draft => [`starting on ${dateName(start)}`, '', start]),
    ['starting on 1 January, with every ordinal', each(range(2, target.day), toDay), FIRST_DATE],
    [
      "days past each month's end, after a start date",
      `${pastEachMonthsEnd(board)} ${inLastMonth}`,
      FIRST_DATE,
    ],
    ['dead ends, after a start in February', shortDeadEnds(board), startOn(29, 2)],
    [
      'months that are too short, after a start date',
      `day month ${tooShort} 3 day month ${inEveryOrder(['soon', 13, 11, 3, 2])} 5 ${longDeadEnds(later)}`,
      startOn(31, 1),
    ],
    [
      'words and numbers that do not fit, after a start date',
      `${NOT_FIELDS} month 2 ${badMonths} 3 day ${badDays} 30 ${'no '.repeat(30)}`,
      startOn(29, 1),
    ],
  ];
}

/**
 * A move on each line, with an odd answer in it. Plain answers follow that one, so that a program
 * makes the same move whether it refuses the odd answer, skips it or reads it word by word.
 */
const ODD_ANSWERS = [
  ['', 'day', '', 'day', '2'],
  [' ', 'day', '3'],
  ['x y', 'day', '4'],
  ['day', '', 'day', '5'],
  ['day', ' ', 'day', '6'],
  ['day', ' 7 ', '7'],
  ['day', '+8', '8'],
  ['day', '09', '9'],
  ['day', '10 11', '10'],
  ['day 0', 'day', '11'],
  ['DAY', 'day', '12'],
  [' day ', 'day', '13'],
  ['month', '', 'month', '2'],
  ['month', ' ', 'month', '3'],
  ['month', '4 5', '4'],
].flat();

function withOddInput(brief: Brief, level: number): Case {
  const name = `blank lines and other odd answers${level === 3 ? ', after a start date' : ''}`;
  return {
    brief,
    level,
    name,
    answers: ODD_ANSWERS,
    start: level === 3 ? FIRST_DATE : undefined,
    hasOddInput: true,
  };
}

export function draftsFor(brief: Brief): Case[] {
  const lastDays = new Map(datesInPlay(brief.setup).map(({ day, month }) => [month, day]));
  const lastDay = (month: number): number => lastDays.get(month) ?? 0;
  const board = { ...brief.setup, months: [...lastDays.keys()], lastDay };
  return [legalPlay, badInput, startDates].flatMap((drafts, index) => {
    const level = index + 1;
    const testCases = drafts(board).map(([name, typed, start]) => {
      return { brief, level, name, start, answers: typed.match(/\S+/g) ?? [] };
    });
    return level === 1 ? testCases : [...testCases, withOddInput(brief, level)];
  });
}
