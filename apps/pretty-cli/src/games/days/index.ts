import { whoseTurn } from '@last-move/engine';
import {
  dateName,
  datesInPlay,
  monthName,
  type CalendarDate,
  type DaysSetup,
} from '@last-move/engine/days';
import { sayLines } from '../../screen/lines.ts';
import type { Drawing } from '../drawing.ts';
import { daysBoard } from './board.ts';
import { describeReach, drawCalendar, drawDaysMap } from './year.ts';

export const daysDrawing: Drawing<DaysSetup, CalendarDate> = {
  board: daysBoard,
  tip: () => 'Type a day, a month or a whole date.',
  examples({ rules, position, legalMoves }) {
    const dates = legalMoves.map((move) => rules.play(position, move));
    const day = dates.find(({ month }) => month === position.month)?.day;
    const month = dates.find((date) => date.day === position.day)?.month;
    const parts = [day && `${day}`, month && monthName(month), dates[0] && dateName(dates[0])];
    return parts.filter((part) => typeof part === 'string');
  },
  show(screen, { facts, lines }, match) {
    if (!facts.some(({ type }) => type === 'turn')) return sayLines(screen, lines);
    const news = lines.flatMap(({ text, fact }) => (fact.type === 'turn' ? [] : text)).join(' ');
    screen.draw(drawCalendar(match, screen.width()));
    screen.say(`${news}\n${describeReach(match)}`.trim());
  },
  answerKey: { draw: drawDaysMap, positions: ({ record }) => datesInPlay(record.setup) },
  prompt({ name, prompt }, match) {
    if (name === 'date') return `${whoseTurn(match)}. From ${dateName(match.position)} to?`;
    return name === 'again' ? `${prompt} Type yes to play again, or no to stop.` : prompt;
  },
};
