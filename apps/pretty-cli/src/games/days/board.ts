import { stripVTControlCharacters, styleText } from 'node:util';
import { nameOf, type Seat } from '@last-move/engine';
import {
  calendarOf,
  isWithin,
  lostDates,
  sameDate,
  shortMonthName,
  type BoardDate,
  type CalendarDate,
  type DaysMatch,
  type DaysSetup,
} from '@last-move/engine/days';
import { neighbourOf, sliceAround } from '../../lists.ts';
import { beside, firstThatFits } from '../../screen/layout.ts';
import { dim, highlight, strong, type Colour } from '../../screen/style.ts';
import type { Board, BoardView } from '../board.ts';
import { LEAF_WIDTH, drawLeaf } from './leaf.ts';
import { LABEL_WIDTH, drawRuler, pitchFor } from './year.ts';

const YEAR_WIDTH = LABEL_WIDTH + 2 * 31;
const RULER_AND_LEGEND = 2;

// Each has a shape of its own, so that colour is never needed.
const SIGNS = {
  now: styleText('bold', '@'),
  legal: styleText('yellow', '○'),
  goal: strong('magenta', '★'),
  safe: styleText('green', '◇'),
  safeAndLegal: strong('green', '◆'),
  other: dim('·'),
};
const SEATS: Record<Seat, { sign: string; colour: Colour }> = {
  1: { sign: '■', colour: 'cyan' },
  2: { sign: '●', colour: 'red' },
};

const inColourOf = (seat: Seat, text = SEATS[seat].sign): string =>
  styleText(SEATS[seat].colour, text);

/** The trail that the moves have left on a date, if one landed on it or passed over it. */
function trailAt(date: CalendarDate, { turns }: DaysMatch): string | undefined {
  const turn = turns.find(({ from, to }) => isWithin(from, date) && isWithin(date, to));
  if (!turn) return undefined;
  if (sameDate(date, turn.to)) return inColourOf(turn.seat);
  return inColourOf(turn.seat, turn.from.month === turn.to.month ? '─' : '│');
}

function signOf(date: BoardDate, match: DaysMatch, safeDates: CalendarDate[]): string {
  if (date.isCurrent) return SIGNS.now;
  if (date.isGoal) return SIGNS.goal;
  if (safeDates.some((safe) => sameDate(safe, date)))
    return date.move ? SIGNS.safeAndLegal : SIGNS.safe;
  return date.move ? SIGNS.legal : (trailAt(date, match) ?? SIGNS.other);
}

/** What goes between a date and the day before it: a space, or a piece of the trail. */
function gapBefore({ day, month }: CalendarDate, { turns }: DaysMatch): string {
  const turn = turns.find(({ from, to }) => to.month === month && from.day < day && day <= to.day);
  return turn ? inColourOf(turn.seat, '─') : ' ';
}

interface Look {
  match: DaysMatch;
  /** Empty unless the map is shown. */
  safeDates: CalendarDate[];
  chosen: CalendarDate | undefined;
  isSpacedOut: boolean;
}

function drawMonth(dates: BoardDate[], { match, safeDates, chosen, isSpacedOut }: Look): string {
  const month = dates[0]?.month ?? 0;
  const chosenDay = chosen?.month === month ? chosen.day : NaN;
  const days = dates.map((date) => {
    const sign = signOf(date, match, safeDates);
    if (!isSpacedOut) return date.day === chosenDay ? strong('yellow', '█') : sign;
    if (date.day === chosenDay) return highlight(`[${stripVTControlCharacters(sign)}]`);
    return date.day === chosenDay + 1 ? sign : gapBefore(date, match) + sign;
  });
  const name = styleText(month === match.position.month ? 'bold' : 'dim', shortMonthName(month));
  return `${name}${isSpacedOut ? '' : ' '}${days.join('')}`;
}

function drawLegend(
  { match, showsMap }: BoardView<DaysSetup, CalendarDate>,
  width: number,
): string {
  const { now, legal, goal, safe, safeAndLegal } = SIGNS;
  const ending = `${goal} ${match.record.setup.last}`;
  const basics = `${now} now  ${legal} legal move  ${ending}`;
  const players = ([1, 2] as const).map((seat) => `${inColourOf(seat)} ${nameOf(match, seat)}`);
  const legends = showsMap
    ? [
        `${basics}  ${safeAndLegal} winning move  ${safe} safe position`,
        `${safeAndLegal} winning move  ${safe} safe position`,
      ]
    : [[basics, ...players].join('  '), basics];
  return firstThatFits(legends, width);
}

export const daysBoard: Board<DaysSetup, CalendarDate> = {
  prompt: 'Which date do you name?',
  describeArrows: () => ['←→ day', '↑↓ month'],
  lineOf: (move) => move.split(' ')[0],
  moveAfter({ axis, step }, chosen, { legalMoves }) {
    const part = axis === 'across' ? 'day' : 'month';
    const moves = legalMoves.filter((move) => move.startsWith(part));
    return neighbourOf(moves, chosen, step);
  },
  draw(view, move, { width, height }) {
    const { match, showsMap } = view;
    const year = calendarOf(match);
    const pitch = pitchFor(year, width);
    const chosen = move === undefined ? undefined : match.rules.play(match.position, move);
    const safeDates = showsMap ? lostDates(match) : [];
    const look = { match, safeDates, chosen, isSpacedOut: pitch > 1 };

    const months = year
      .map((dates) => dates.filter(({ isOutOfPlay }) => !isOutOfPlay))
      .filter((dates) => dates.length > 0);
    // A short window shows the months round the chosen date, and past ones only if it has room.
    const rows = Math.max(1, height - RULER_AND_LEGEND);
    const hidden = Math.max(0, Math.min(match.position.month - 1, months.length - rows));
    const middle = (chosen ?? match.position).month - 1 - hidden;
    const inSight = sliceAround(months.slice(hidden), middle, rows);
    const calendar = [drawRuler(pitch), ...inSight.map((dates) => drawMonth(dates, look))];
    const leaf = ['', ...drawLeaf(match.position)];
    const leafFits = width > YEAR_WIDTH + LEAF_WIDTH && height > leaf.length;
    return [...beside(calendar, leafFits ? leaf : [], YEAR_WIDTH + 1), drawLegend(view, width)];
  },
};
