import { whoseTurn } from '@last-move/engine';
import { dateName, datesInPlay, type CalendarDate, type DaysSetup } from '@last-move/engine/days';
import { roomUnder, sayLines } from '../../screen/lines.ts';
import type { Drawing } from '../drawing.ts';
import { describeReach, drawCalendar, drawDaysMap, drawMonth } from './year.ts';

export const daysDrawing: Drawing<DaysSetup, CalendarDate> = {
  tip: () => 'Type dates your way: 14, march, 31 Jan, dec 31st or 14/1.',
  show(screen, { facts, lines }, match) {
    if (!facts.some(({ type }) => type === 'turn')) return sayLines(screen, lines);
    const news = lines.flatMap(({ text, fact }) => (fact.type === 'turn' ? [] : text)).join(' ');
    const words = `${news}\n${describeReach(match)}`.trim();
    const calendar = drawCalendar(match, screen.width());
    // Whatever is printed first scrolls away first, so a short screen gets one month, and gets it last.
    if (calendar.length <= roomUnder(screen, [words])) {
      screen.draw(calendar);
      screen.say(words);
    } else {
      if (news) screen.say(news);
      screen.draw(drawMonth(match, screen.width()));
    }
  },
  map: drawDaysMap,
  positions: ({ record }) => datesInPlay(record.setup),
  prompt: ({ name, prompt }, match) =>
    name === 'date' ? `${whoseTurn(match)}. From ${dateName(match.position)} to?` : prompt,
  judgesMenus: false,
};
