import type { Rules } from '../../rules/rules.ts';
import type { Lesson } from '../../rules/words.ts';
import { NO_PATTERN } from '../../strategy/advice.ts';
import { moverWins } from '../../strategy/solver.ts';
import { listOf } from '../../words/text.ts';
import { datesInPlay } from './board.ts';
import { dateName, monthName, sameDate, type CalendarDate } from './calendar.ts';
import type { DaysSetup } from './setup.ts';

/** Fewer dates than this in a line could be chance, unless they are all that there are. */
const SHORTEST_DIAGONAL = 4;
const RESTORE = 'You can restore that gap after any reply.';

const gapOf = ({ day, month }: CalendarDate): number => day - month;
const sum = ({ day, month }: CalendarDate): string =>
  `${monthName(month)} is month ${month}, and ${day} - ${month} = ${day - month}`;

function comparison(gap: number): string {
  return gap === 0 ? 'the same as' : `${Math.abs(gap)} ${gap > 0 ? 'more' : 'less'} than`;
}

/** Tells of a diagonal only as far as the solver agrees with it on every date. */
export function lesson(setup: DaysSetup, rules: Rules<CalendarDate>): Lesson<CalendarDate> {
  const dates = datesInPlay(setup);
  const safe = dates.filter((date) => !moverWins(rules, date));
  const gap = gapOf(safe[0] ?? setup.target);
  const exception = dates.find((date) => safe.includes(date) !== (gapOf(date) === gap));
  const diagonal = safe.filter(({ month }) => month < (exception?.month ?? Infinity));
  const [others, end = setup.target] = [safe.slice(diagonal.length), diagonal.at(-1)];
  if (exception && (diagonal.length < SHORTEST_DIAGONAL || others.length === 0)) return NO_PATTERN;

  const rule = `Leave a date whose day is ${comparison(gap)} its month's number`;
  const subtract = (date: CalendarDate): string =>
    `Take the month's number from the day. ${sum(date)}.`;
  if (exception) {
    const ending = `after that, the safe dates are ${listOf(others.map(dateName), 'and')}`;
    return {
      ...NO_PATTERN,
      idea: `${rule}, as far as ${dateName(end)}; ${ending}.`,
      whereToLook: (date) =>
        date.month > end.month
          ? NO_PATTERN.whereToLook(date)
          : `${subtract(date)} Most safe dates give the same answer, but the last few do not. Work those out from the end.`,
      whyItWins: (to) =>
        gapOf(to) === gap
          ? `${sum(to)}, which is safe as far as ${dateName(end)}; ${ending}.`
          : NO_PATTERN.whyItWins(to),
    };
  }
  return {
    idea: `${rule}. ${RESTORE}`,
    aim: `make the day ${comparison(gap)} the month`,
    whereToLook: (date) =>
      `${subtract(date)} What is it on the ${setup.last === 'wins' ? 'date that wins' : 'last safe date'}?`,
    whyItWins: (to) =>
      sameDate(to, end)
        ? NO_PATTERN.whyItWins(to)
        : `${sum(to)}, as on ${dateName(end)}. ${RESTORE}`,
  };
}
