import { year, type CalendarDate } from '../days/calendar.ts';
import { daysRules } from '../days/rules.ts';
import type { Move, Rules } from '../game.ts';
import { MAX_SKULLS, nimRules, type Pile } from '../nim/rules.ts';
import { range } from '../numbers.ts';
import { moverWins, winningMoves } from '../solver.ts';

export type Solved<Position> = Position & { moverWins: boolean; winningMoves: Move[] };

function solve<Position>(rules: Rules<never, Position>, position: Position): Solved<Position> {
  return {
    ...position,
    moverWins: moverWins(rules, position),
    winningMoves: winningMoves(rules, position),
  };
}

export function daysAnswerKey(): Solved<CalendarDate>[] {
  return year()
    .flat()
    .map((date) => solve(daysRules, date));
}

export function nimAnswerKey(): Solved<Pile>[] {
  return range(1, MAX_SKULLS).map((skulls) => solve(nimRules, { skulls }));
}

/** All that the strategy map needs, for a fraction of the answer key's work. */
export function lostDates(): CalendarDate[] {
  return year()
    .flat()
    .filter((date) => !moverWins(daysRules, date));
}
