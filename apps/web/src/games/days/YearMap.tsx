import { listOf, range } from '@last-move/engine/text';
import {
  FIRST_DATE,
  dateName,
  datesInPlay,
  daysIn,
  shortMonthName,
  type CalendarDate,
  type DaysMatch,
  type DaysSetup,
} from '@last-move/engine/days';
import { memo, type ReactNode } from 'react';
import { Icon } from '../../art/Icon.tsx';
import { Star } from '../../art/Star.tsx';
import { colourOf } from '../players.tsx';
import { placeOf } from './place.ts';

// The lines are drawn one unit to a date, with months as rows. The style sheet stretches them to fit.

const lineBetween = (from: CalendarDate, to: CalendarDate): string =>
  `M${from.day} ${from.month}L${to.day + 0.001} ${to.month}`;

const dotAt = (date: CalendarDate): string => lineBetween(date, date);

/** For each month, the first and the last of the dates that lie between a date and the target. */
function spansFrom(
  from: CalendarDate,
  { target, leap }: DaysSetup,
): [CalendarDate, CalendarDate][] {
  return range(from.month, target.month)
    .map((month) => ({ day: Math.min(daysIn(month, leap), target.day), month }))
    .filter((last) => last.day >= from.day)
    .map((last) => [{ ...last, day: from.day }, last]);
}

function bandsFrom(from: CalendarDate, setup: DaysSetup): string {
  return spansFrom(from, setup)
    .map((span) => lineBetween(...span))
    .join('');
}

const DateDots = memo(function DateDots({ setup }: { setup: DaysSetup }): ReactNode {
  return <path className="date-dots" d={datesInPlay(setup).map(dotAt).join('')} />;
});

/** The row and the column of legal moves. A month that is too short leaves a gap in the column. */
function Arms({ match: { rules, position, legalMoves } }: { match: DaysMatch }): ReactNode {
  const dates = legalMoves.map((move) => rules.play(position, move));
  const stepTo = ({ day, month }: CalendarDate): string => {
    if (month === position.month) return lineBetween({ day: day - 1, month }, { day, month });
    const isJoined = [position, ...dates].some((date) => date.month === month - 1);
    return lineBetween({ day, month: isJoined ? month - 1 : month }, { day, month });
  };
  const arms = dates.map(stepTo).join('');
  return (
    <g className="arms">
      <path className="outline" d={arms} />
      <path d={arms} />
      <path className="date-dots" d={dates.map(dotAt).join('')} />
    </g>
  );
}

export const Axes = memo(function Axes({ month: current }: { month: number }): ReactNode {
  return (
    <div className="axes on-map" aria-hidden="true">
      {[1, 5, 10, 15, 20, 25, 31].map((day) => (
        <span key={day} className="day-label" style={placeOf({ day, month: 0 })}>
          {day}
        </span>
      ))}
      {range(1, 12).map((month) => (
        <b key={month} data-current={month === current} style={placeOf({ day: 0, month })}>
          {shortMonthName(month)}
        </b>
      ))}
    </div>
  );
});

function describeMap({ position }: DaysMatch, safeDates: CalendarDate[]): string {
  const safe = safeDates.length > 0 ? ` Safe to leave: ${listOf(safeDates.map(dateName))}.` : '';
  return `The year, at ${dateName(position)}.${safe}`;
}

interface YearMapProps {
  match: DaysMatch;
  safeDates: CalendarDate[];
}

/** The dates in play, the path so far and the target. */
export function YearMap({ match, safeDates }: YearMapProps): ReactNode {
  const { record, rules, position, turns } = match;
  const { setup } = record;
  const lastTurn = turns.at(-1);
  return (
    <div className="year-map on-map" role="img" aria-label={describeMap(match, safeDates)}>
      <svg viewBox="0.5 0.5 31 12" preserveAspectRatio="none">
        <path className="band" d={bandsFrom(FIRST_DATE, setup)} />
        <path className="band ahead" d={bandsFrom(position, setup)} />
        <DateDots setup={setup} />
        <Arms match={match} />
        {turns.map(({ seat, from, to }, index) => (
          <path
            key={index}
            className="trail"
            data-colour={colourOf(match, seat)}
            d={lineBetween(from, to)}
          />
        ))}
      </svg>
      <span className="token start" style={placeOf(rules.start)} />
      {turns.slice(0, -1).map(({ seat, to }, index) => (
        <span key={index} className="token" data-colour={colourOf(match, seat)} style={placeOf(to)}>
          {to.day}
        </span>
      ))}
      {safeDates.map((date) => (
        <span key={dateName(date)} className="safe-date" style={placeOf(date)} />
      ))}
      <span className="target" data-last={setup.last} style={placeOf(setup.target)}>
        {setup.last === 'wins' ? <Star /> : <Icon name="close" />}
      </span>
      <span
        className="token marker"
        data-colour={lastTurn && colourOf(match, lastTurn.seat)}
        style={placeOf(position)}
      >
        {position.day}
      </span>
    </div>
  );
}
