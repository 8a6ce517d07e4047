import { SEATS, nameOf } from '@last-move/engine';
import {
  dateName,
  lostDates,
  type CalendarDate,
  type DaysMatch,
  type DaysSetup,
} from '@last-move/engine/days';
import { useMemo, type ReactNode } from 'react';
import type { BoardProps } from '../drawing.ts';
import { Token } from '../players.tsx';
import { Stakes } from '../Stakes.tsx';
import { DateKeys } from './DateKeys.tsx';
import { DatePointer } from './DatePointer.tsx';
import { Axes, YearMap } from './YearMap.tsx';
import './year.css';
import './date-keys.css';

function Legend({ match, showsMap }: { match: DaysMatch; showsMap: boolean }): ReactNode {
  const { target, last } = match.record.setup;
  return (
    <div className="legend">
      {showsMap ? (
        <p className="map-key">
          <span className="safe-date" /> <span>Safe to leave</span>
        </p>
      ) : (
        SEATS.map((seat) => (
          <p key={seat}>
            <Token match={match} seat={seat} /> <span>{nameOf(match, seat)}</span>
          </p>
        ))
      )}
      <p className="click-advice">Click any gold date to move there.</p>
      <Stakes subject={dateName(target)} last={last} />
    </div>
  );
}

/** The year as a map, and a key for each legal move. The keys lie on the map where they fit. */
export function YearBoard({
  match,
  showsMap,
  play,
}: BoardProps<DaysSetup, CalendarDate>): ReactNode {
  const safeDates = useMemo(() => (showsMap ? lostDates(match) : []), [showsMap, match]);
  return (
    <DatePointer match={match} play={play}>
      <div className="year-card card">
        <Axes month={match.position.month} />
        <YearMap match={match} safeDates={safeDates} />
        <Legend match={match} showsMap={showsMap} />
      </div>
      {play && <DateKeys match={match} safeDates={safeDates} play={play} />}
    </DatePointer>
  );
}
