import {
  monthName,
  shortMonthName,
  type CalendarDate,
  type DaysSetup,
} from '@last-move/engine/days';
import type { ReactNode } from 'react';
import { CalendarLeaf } from '../../art/CalendarLeaf.tsx';
import type { Drawing, FigureProps } from '../drawing.ts';
import { useJustPlayed } from '../just-played.ts';
import { YearBoard } from './YearBoard.tsx';

function Calendar({ match }: FigureProps<DaysSetup, CalendarDate>): ReactNode {
  const { position, turns } = match;
  const torn = useJustPlayed(match)?.from;
  return (
    <>
      <CalendarLeaf day={position.day} month={monthName(position.month)} />
      {torn && (
        <CalendarLeaf key={turns.length} day={torn.day} month={monthName(torn.month)} isFalling />
      )}
    </>
  );
}

export const daysDrawing: Drawing<DaysSetup, CalendarDate> = {
  scenery: 'hills',
  pitch: 'Raise the day or month. 31 Dec wins.',
  Figure: Calendar,
  Board: YearBoard,
  Finale: Calendar,
  hasMap: true,
  typing({ name }, { rules, position, legalMoves: [move] }) {
    if (name !== 'date') return { action: 'Move', isNumeric: name === 'day' };
    const { day, month } = move ? rules.play(position, move) : position;
    return { action: 'Move', example: `${day} ${shortMonthName(month)}` };
  },
};
