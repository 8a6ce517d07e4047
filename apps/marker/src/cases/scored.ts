import { range } from '@last-move/engine';
import { FIRST_DATE, LAST_DATE, dateName, daysIn, type CalendarDate } from '@last-move/engine/days';
import { answers, messagesOf, travel, type BriefLevel, type Case } from './case.ts';

// Each case says only what is typed, up to its last point of interest. The statechart supplies the
// right output, and `finished` plays the game out.

type Draft = [name: string, answers: string[], start?: CalendarDate];

const MONTHS = range(1, LAST_DATE.month);
const monthsOf = (length: number): number[] => MONTHS.filter((month) => daysIn(month) === length);
const [LONG_MONTHS, SHORT_MONTHS] = [monthsOf(31), monthsOf(30)];

const toMonths = (months: number[]): string[] => answers(months.map((month) => `month ${month}`));
const toDays = (days: number[]): string[] => answers(days.map((day) => `day ${day}`));

/** A day can only rise, so one game can end at most one month of each length. */
const MONTH_ENDS = [[1], [2, 3], [4, 5], [6, 7], [8], [9, 10], [11, 12]];

function nameLastDay(month: number): string[] {
  const last = daysIn(month);
  return answers(month > 1 ? `month ${month}` : [], `day ${last - 1} day ${last}`);
}

const LEGAL_PLAY: Draft[] = [
  ["the brief's first dialogue", answers('day 5 month 2 month 12 day 31')],
  ['Player 2 wins with the month', answers('day 31 month 12')],
  ['Player 2 wins with the day', answers('month 12 day 31')],
  ['Player 1 wins with the month', answers('day 31 month 10 month 12')],
  ['Player 1 wins with the day', answers('month 12 day 30 day 31')],
  ['every month, one at a time', toMonths(MONTHS.slice(1))],
  ['every day, one at a time', toDays(range(2, 31))],
  ...MONTH_ENDS.map((months): Draft => {
    const ends = months.map((month) => dateName({ day: daysIn(month), month }));
    const [first = 1, second] = months;
    const onward = second ? `month ${second} day ${daysIn(second)}` : [];
    return [`naming ${ends.join(' and ')}`, answers(nameLastDay(first), onward)];
  }),
  [
    'the 28th into February, and the 29th beyond it',
    answers('day 28 month 2 month 3 day 29 month 4 day 30'),
  ],
  ['the 30th of every month that has one', answers('day 30', toMonths(MONTHS.slice(2)))],
  ['the 31st of every month that has one', answers('day 31', toMonths(LONG_MONTHS.slice(1)))],
];

/** Each kind of bad day, in April. */
function badDays(day: number): string[] {
  return ['soon', '31', `${day}`, `${day - 1}`];
}

/** Each kind of bad month, on the 31st. */
function badMonths(month: number): string[] {
  return ['soon', '13', '11', `${month}`, `${month - 1}`];
}

// A retry is often checked less well than a first try, so every kind follows every kind.
const RETRIES: Draft[] = [
  ...['a word', 'a day too high', 'the same day', 'an earlier day'].map((kind, first): Draft => [
    `every bad day after ${kind}`,
    answers(
      'month 4 day 10',
      range(10, 13).map(
        (day, second) => `day ${badDays(day)[first]} ${badDays(day)[second]} ${day + 1}`,
      ),
    ),
  ]),
  ...['a word', 'month 13', 'a month too short', 'the same month', 'an earlier month'].map(
    (kind, first): Draft => [
      `every bad month after ${kind}`,
      answers(
        'day 31 month 3',
        LONG_MONTHS.slice(1, -1).map(
          (month, second) =>
            `month ${badMonths(month)[first]} ${badMonths(month)[second]} ${LONG_MONTHS[second + 2]}`,
        ),
      ),
    ],
  ),
];

const BAD_INPUT: Draft[] = [
  ["the brief's second dialogue", answers('asdf day 31 month ghjk 12')],
  ['words that are not day or month', answers('5 d days today day 2 m mon months year month 2')],
  [
    'thirty bad answers in a row',
    answers(
      range(1, 30).map(() => 'no'),
      'day',
      range(1, 30).map(() => '0'),
      '2',
    ),
  ],
  ['days that are not whole numbers', answers('day five month 5abc 5th 7.5 - 1e1 0x10 6')],
  ['months that are not whole numbers', answers('month March day 3abc 2.5 1e1 0x3 4')],
  // 2^32 + 5 and 2^32 + 2 would be legal if they wrapped round.
  ['days out of range', answers('day 32 0 -1 -5 100 4294967301 99999999999999999999 2')],
  ['months out of range', answers('month 13 0 -1 -2 100 4294967298 99999999999999999999 2')],
  [
    'standing still and going back',
    answers('day 1 15 day 15 16 day 15 1 17 month 1 6 month 6 7 month 6 1 8'),
  ],
  [
    'the day after the end of every month',
    answers(
      MONTHS.flatMap((month) => [
        ...(month > 1 ? [`month ${month}`] : []),
        `day ${range(daysIn(month) + 1, 32).join(' ')} ${month + 1}`,
      ]),
    ),
  ],
  ['the 29th of February', answers('day 29 month 2 3')],
  ['the 30th of February', answers('day 30 month 2 3')],
  [
    'the 31st of every month that lacks one',
    answers('day 31 month 2', SHORT_MONTHS.map(String), '12'),
  ],
  ['day on 28 February', answers('month 2 day 28 day day oops day month 3')],
  [
    'day at the end of every 30-day month',
    answers(
      'day 30',
      SHORT_MONTHS.map((month) => `month ${month} day`),
      'month 12',
    ),
  ],
  [
    'day at the end of every 31-day month',
    answers(
      'day 31',
      LONG_MONTHS.slice(1).map((month) => `day month ${month}`),
    ),
  ],
  ['month in December', answers('month 12 month month day 30 oops month day 31')],
  ...RETRIES,
];

/** One start in each month, some with a day that could be taken for a month. */
const START_DAYS = [31, 5, 2, 30, 11, 3, 12, 13, 21, 22, 23, 30];

const START_DATES: Draft[] = [
  ...START_DAYS.map((day, index): Draft => {
    const start = { day, month: index + 1 };
    return [`starting on ${dateName(start)}`, [], start];
  }),
  ['starting on 1 January, with every ordinal', toDays(range(2, 31)), FIRST_DATE],
  ['a dead end on the first move', answers('day month 2 3'), { day: 28, month: 2 }],
  ['month from a start in December', answers('month day 4 3 x 32 5'), { day: 4, month: 12 }],
  ['a month too short for the start', answers('month 11 9 12'), { day: 31, month: 10 }],
];

function finished(level: BriefLevel, [name, typed, start]: Draft): Case {
  const reached = messagesOf({ start, answers: typed }).at(-1)?.fact.match.position ?? FIRST_DATE;
  return { level, name, start, answers: [...typed, ...travel(reached, LAST_DATE)] };
}

export function scoredCases(): Case[] {
  return [
    ...LEGAL_PLAY.map((draft) => finished(1, draft)),
    ...BAD_INPUT.map((draft) => finished(2, draft)),
    ...START_DATES.map((draft) => finished(3, draft)),
  ];
}
