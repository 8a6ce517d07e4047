import { shortMonthName, type CalendarDate, type DaysSetup } from '@last-move/engine/days';
import { YearScene } from '../../art/YearScene.tsx';
import type { Drawing } from '../drawing.ts';
import { YearBoard } from './YearBoard.tsx';

export const daysDrawing: Drawing<DaysSetup, CalendarDate> = {
  shortTitle: 'Days',
  pitch: 'Raise the day or the month. Whoever names 31 December wins.',
  Poster: YearScene,
  Board: YearBoard,
  typing({ name, prompt }, { rules, position, legalMoves: [move] }) {
    if (name !== 'date') return { label: prompt, action: 'Move', isNumeric: true };
    const { day, month } = move ? rules.play(position, move) : position;
    return {
      label: prompt,
      action: 'Move',
      example: `${day} ${shortMonthName(month)}`,
      isNumeric: false,
    };
  },
};
