import { whoseTurn } from '@last-move/engine';
import { dateName, year, type CalendarDate, type DaysSetup } from '@last-move/engine/days';
import { sayLines } from '../../screen/lines.ts';
import type { Drawing } from '../drawing.ts';
import { describeReach, drawCalendar, drawDaysMap } from './year.ts';

export const daysDrawing: Drawing<DaysSetup, CalendarDate> = {
  tip: 'Type dates your way: 14, march, 31 Jan, dec 31st or 14/1.',
  show(screen, { facts, lines }, match) {
    if (!facts.some(({ type }) => type === 'turn')) return sayLines(screen, lines);
    // The words go under the calendar, which would push them off a screen of 24 rows.
    const words = lines.filter(({ fact }) => fact.type !== 'turn').map(({ text }) => text);
    screen.draw(drawCalendar(match, screen.width()));
    screen.say(`${words.join(' ')}\n${describeReach(match)}`.trim());
  },
  map: drawDaysMap,
  positions: () => year().flat(),
  prompt: ({ name, prompt }, match) =>
    name === 'date' ? `${whoseTurn(match)}. From ${dateName(match.position)} to?` : prompt,
  judgesMenus: false,
};
