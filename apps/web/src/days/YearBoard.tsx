import { nameOf, type CalendarDate, type DaysRecord } from '@last-move/engine';
import type { ReactNode } from 'react';
import { Tokens, Tracks } from './BoardMarks.tsx';
import { DateGrid } from './DateGrid.tsx';
import './board.css';

interface YearBoardProps {
  record: DaysRecord;
  showsMap: boolean;
  /** Left out where the board is only looked at. Keep it the same function from move to move. */
  onPick?: (date: CalendarDate) => void;
}

function Legend({ record, showsMap }: YearBoardProps): ReactNode {
  return (
    <ul className="legend">
      <li>
        <span className="date swatch" /> Reachable
      </li>
      {([1, 2] as const).map((seat) => (
        <li key={seat}>
          <span className="token" data-seat={seat} /> {nameOf(record, seat)}
        </li>
      ))}
      <li>
        <span className="date goal" /> Goal
      </li>
      {showsMap && (
        <li>
          <span className="date lost" /> Lost for the mover: name one to win
        </li>
      )}
    </ul>
  );
}

/** All that a move changes for the eye is in two small layers, so the 365 dates need no repaint. */
export function YearBoard({ record, showsMap, onPick }: YearBoardProps): ReactNode {
  return (
    <div className="year card">
      <div className="year-frame">
        <Tracks record={record} />
        <DateGrid record={record} showsMap={showsMap} onPick={onPick} />
        <Tokens record={record} />
      </div>
      <Legend record={record} showsMap={showsMap} />
    </div>
  );
}
