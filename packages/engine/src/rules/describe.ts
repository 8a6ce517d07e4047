import { capitalised, printable } from '../words/text.ts';
import { LEVELS, SIDES, labelOf } from './fields.ts';
import type { Match } from './game.ts';
import { labelHelpOff } from './help.ts';
import { computerHasWon } from './match.ts';
import type { Turn } from './rules.ts';
import { hasComputer, otherSeat, playerAt, type Seat } from './seats.ts';
import { describeHouseRule, fieldValue, houseRulesOf } from './setup.ts';

// How the friendly front ends speak of any game.

export function nameOf({ game, record: { setup } }: Match, seat: Seat): string {
  if (playerAt(setup, seat) !== 'human') return game.words.computer;
  const given = (at: Seat): string =>
    printable(setup.names[at - 1] ?? '')
      .trim()
      .normalize();
  if (hasComputer(setup)) return given(1) || 'You';
  const [name = '', other] = [seat, otherSeat(seat)].map((at) => given(at) || `Player ${at}`);
  if (name !== other) return name;
  return /\d$/.test(name) ? `${name} (${seat === 1 ? 'first' : 'second'})` : `${name} ${seat}`;
}

export function whoseTurn(match: Match): string {
  const name = nameOf(match, match.seat);
  return name === 'You' ? 'Your turn' : `${name}'s turn`;
}

export function describePosition({ game, position }: Match): string {
  return game.words.position(position);
}

/** The position after so many moves, for a sentence, where one of several lines would not fit. */
export function namePosition({ game, turns, position }: Match, moves = turns.length): string {
  const turn = turns[moves];
  const words = game.words.position(turn ? turn.from : position);
  return words.includes('\n') ? `move ${moves + 1}` : words;
}

export function describeTurn(match: Match, turn: Turn): string {
  return `${nameOf(match, turn.seat)} ${match.game.words.deed(turn)}`;
}

/** A whole sentence, or nothing before the first move. */
export function describeLastTurn(match: Match): string {
  const turn = match.turns.at(-1);
  return turn ? `${describeTurn(match, turn)}.` : '';
}

/** Where the last move loses, an ending needs the rule that decided it. Every game states it last. */
export function whyLoserLost({ game, record: { setup }, winner }: Match): string | undefined {
  const lastMoveLoses = fieldValue(setup, 'last') === 'loses';
  return winner && lastMoveLoses ? game.words.rules(setup).at(-1) : undefined;
}

function listHouseRules({ game, record }: Match): string {
  return houseRulesOf(game, record.setup).map(describeHouseRule).join('; ');
}

/** "Nim", or "Nim (toss 1-4; last wins)". */
export function variantTitle(match: Match): string {
  const houseRules = listHouseRules(match);
  return houseRules ? `${match.game.title} (${houseRules})` : match.game.title;
}

export function describeOpponent({ record: { setup } }: Match): string {
  return hasComputer(setup) ? labelOf(LEVELS, setup.level) : 'two players';
}

export function matchTitle(match: Match): string {
  return `${variantTitle(match)}, ${describeOpponent(match)}`;
}

/** The headline of an ending. */
export function headlineOf(match: Match): string {
  if (computerHasWon(match)) return 'You lose!';
  const name = nameOf(match, match.winner ?? match.seat);
  return name === 'You' ? 'You win!' : `${name} wins!`;
}

/** Two humans' names, unless they gave none: "Ada against Bo". */
function describePlayers(match: Match): string | undefined {
  const { setup } = match.record;
  if (hasComputer(setup) || !setup.names.some(Boolean)) return undefined;
  return `${nameOf(match, 1)} against ${nameOf(match, 2)}`;
}

/** How a game stands: "Ada won (help was used)", "At 5 February" or "Ada against Bo, at 5 March". */
export function describeProgress(match: Match): string {
  const { winner, record } = match;
  const players = describePlayers(match);
  const unfinished = `${players ? `${players}, at` : 'At'} ${namePosition(match)}`;
  const state = winner ? `${nameOf(match, winner)} won` : unfinished;
  if (!record.helped) return state;
  if (!winner || !computerHasWon(match)) return `${state} (help was used)`;
  return `${state} (${nameOf(match, otherSeat(winner)).replace(/^You$/, 'you')} had help)`;
}

export function describeSetup(match: Match): string {
  const { setup } = match.record;
  const start = `From ${namePosition(match, 0)}`;
  if (!hasComputer(setup)) return `${start} · Two players`;
  return `${start} · ${labelOf(SIDES, setup.first)} first · ${labelOf(LEVELS, setup.level)}`;
}

/** With its house rules and a class's limits, so that nobody starts them unawares. */
export function describeWholeSetup(match: Match): string {
  const limits = labelHelpOff(match.record.setup);
  return [describeSetup(match), capitalised(listHouseRules(match)), limits]
    .filter(Boolean)
    .join(' · ');
}
