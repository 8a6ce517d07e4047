import { RULES } from '../rules/checks.ts';
import type { Game, Match } from '../rules/game.ts';
import { allows } from '../rules/help.ts';
import { replay, rulesOf } from '../rules/match.ts';
import { positionText } from '../rules/position-text.ts';
import type { GameRecord } from '../rules/record.ts';
import type { Move, Rules } from '../rules/rules.ts';
import { hasComputer } from '../rules/seats.ts';

type Key = string | number;

/** The most that the solver reads of one game, so that it refuses a larger one in 5 s and 500 MB. */
const LIMITS = { positions: 200_000, moves: 2_000_000, characters: 15_000_000 };
const ADVICE =
  'Give the rules a "key" that is a number, or is equal for positions that play alike.';

class TooLargeError extends RangeError {}

/** What has been worked out so far about one game, and what that has cost. */
class Findings {
  wins = new Map<Key, boolean>();
  winsWithin = new Map<string, boolean>();
  spent = { positions: 0, moves: 0, characters: 0 };
}

const findingsByRules = new WeakMap<Rules, Findings>();

function findingsAbout(rules: Rules): Findings {
  const findings = findingsByRules.get(rules) ?? new Findings();
  findingsByRules.set(rules, findings);
  return findings;
}

export function keyOf<Position>(rules: Rules<Position>, position: Position): Key {
  const key = rules.key?.(position);
  return typeof key === 'number' ? key : positionText(key ?? position);
}

/** A depth-first search. It keeps its own stack, because a long game would overflow JavaScript's. */
function search(given: Rules, start: unknown, triesEveryMove: boolean): boolean {
  const { wins: known, spent } = findingsAbout(given);
  const rules = RULES('rules', given) as Rules;
  const line: { position: unknown; key: Key; untried: Move[]; wins: boolean }[] = [];
  const keysInLine = new Set<Key>();

  function spend(what: keyof typeof LIMITS, amount: number): void {
    spent[what] += amount;
    if (spent[what] <= LIMITS[what]) return;
    // Starting afresh frees the memory, and lets a smaller position be solved afterwards.
    findingsByRules.delete(given);
    const limit = `${LIMITS[what].toLocaleString('en')} ${what}${what === 'characters' ? ' of positions written out' : ''}`;
    throw new TooLargeError(`The game is too large to solve: the limit is ${limit}. ${ADVICE}`);
  }

  /** Whether the mover wins, if that is known. If it is not, the position joins the line. */
  function visit(position: unknown): boolean | undefined {
    const key = keyOf(rules, position);
    if (typeof key === 'string') spend('characters', key.length);
    if (known.has(key)) return known.get(key);
    if (keysInLine.has(key))
      throw new RangeError(`The game might never end, because this position can repeat: ${key}`);
    const moves = rules.legalMoves(position);
    spend('positions', 1);
    spend('moves', moves.length);
    const wins = moves.length === 0 && rules.moverWinsAtEnd(position);
    line.push({ position, key, untried: [...moves], wins });
    keysInLine.add(key);
    return undefined;
  }

  let latest = visit(start);
  for (let step = line.at(-1); step; step = line.at(-1)) {
    // A move wins if it leaves the other player a lost position.
    step.wins ||= latest === false;
    const move = step.untried.pop();
    if (move && (triesEveryMove || !step.wins)) {
      latest = visit(rules.play(step.position, move));
    } else {
      if (keyOf(rules, step.position) !== step.key)
        throw new TypeError(`The rules changed the position ${step.key}. play must return a copy.`);
      known.set(step.key, step.wins);
      keysInLine.delete(step.key);
      latest = line.pop()?.wins;
    }
  }
  return latest === true;
}

/** Whether the player to move wins against every defence. It is exact, or else it throws. */
export function moverWins<Position>(rules: Rules<Position>, position: Position): boolean {
  return findingsAbout(rules).wins.get(keyOf(rules, position)) ?? search(rules, position, false);
}

/** Visits all that play can reach, so that faulty rules throw now and not in the middle of a game. */
export function checkRules(rules: Rules): void {
  findingsByRules.delete(rules);
  search(rules, rules.start, true);
}

/** Solves a game, if anything will ask the solver. One that is too large loses hints and review. */
export function solvedIfNeeded(game: Game, record: GameRecord): Match {
  const { setup } = record;
  const computerSolves = hasComputer(setup) && setup.level !== 'simple';
  try {
    const isNeeded = computerSolves || allows(setup, 'hints') || allows(setup, 'review');
    if (isNeeded) checkRules(rulesOf(game, setup));
    return replay(game, record);
  } catch (error) {
    if (computerSolves || !(error instanceof TooLargeError)) throw error;
    const without = [...new Set(['hints', ...setup.without, 'review'] as const)];
    return replay(game, { ...record, setup: { ...setup, without } });
  }
}

export function winningMoves<Position>(rules: Rules<Position>, position: Position): Move[] {
  return rules.legalMoves(position).filter((move) => !moverWins(rules, rules.play(position, move)));
}

/** Solves a game in small pieces, from its end, so that a page can do it between frames. */
export function* solveInPieces(rules: Rules): Generator<boolean> {
  const line = [rules.start];
  for (let [move] = rules.legalMoves(rules.start); move; [move] = rules.legalMoves(line.at(-1))) {
    line.push(rules.play(line.at(-1), move));
  }
  for (const position of line.toReversed()) {
    for (const move of rules.legalMoves(position))
      yield moverWins(rules, rules.play(position, move));
  }
}

/** Whether one player, the mover or the other, can force a win in at most so many moves of their own. */
export function winsWithin<Position>(
  rules: Rules<Position>,
  position: Position,
  moves: number,
  isMover: boolean,
): boolean {
  if (moverWins(rules, position) !== isMover) return false;
  const known = findingsAbout(rules).winsWithin;
  const key = `${moves} ${isMover} ${keyOf(rules, position)}`;
  let wins = known.get(key);
  if (wins === undefined) {
    const legal = rules.legalMoves(position);
    const winsAfter = (move: Move): boolean =>
      winsWithin(rules, rules.play(position, move), moves - Number(isMover), !isMover);
    wins =
      isMover && legal.length > 0 ? moves > 0 && legal.some(winsAfter) : legal.every(winsAfter);
    known.set(key, wins);
  }
  return wins;
}

/** The mover's own moves, when they hurry and the loser delays. Infinite in a lost position. */
export function movesToWin<Position>(rules: Rules<Position>, position: Position): number {
  if (!moverWins(rules, position)) return Infinity;
  let moves = 0;
  while (!winsWithin(rules, position, moves, true)) moves++;
  return moves;
}

/** A row of an answer key. */
export function solve<Position extends object>(
  rules: Rules,
  position: Position,
): Position & { moverWins: boolean; winningMoves: Move[] } {
  return {
    ...position,
    moverWins: moverWins(rules, position),
    winningMoves: winningMoves(rules, position),
  };
}
