import { deal } from '../../rules/chance.ts';
import { nameOf } from '../../rules/describe.ts';
import type { Fact } from '../../rules/game.ts';
import type { GameRecord } from '../../rules/record.ts';
import type { Turn } from '../../rules/rules.ts';
import { hasComputer, otherSeat, playerAt, type Seat } from '../../rules/seats.ts';
import type { RefusalReason } from '../../rules/verdict.ts';
import { inWords, range } from '../../words/numbers.ts';
import { totalOf, type Pile } from './pile.ts';
import { tossOf } from './rules.ts';
import * as script from './script.ts';
import type { NimMatch, NimSetup } from './setup.ts';

export type NimFact = Fact<NimSetup, Pile, RefusalReason>;

const LONGEST_COUNT = 5;

function countAloud(count: number): string {
  const numbers = count > LONGEST_COUNT ? ['one', 'two', 'many'] : range(1, count).map(inWords);
  return numbers.join(', ').toUpperCase();
}

/**
 * Turns a fact into paragraphs of the story; most facts have none. It counts its own lines, apart
 * from the game, so that a taunt can never change a move.
 */
export function createNarrator({ seed }: GameRecord): { tell(fact: NimFact): string[] } {
  const timesUsed = new Map<readonly unknown[], number>();

  function oneOf<Line>(lines: readonly Line[]): Line {
    const counter = timesUsed.get(lines) ?? 0;
    timesUsed.set(lines, counter + 1);
    return deal(lines, { seed, purpose: 'words', counter });
  }

  function tellToss(match: NimMatch, { player, seat, move }: Turn): string {
    const { count, row } = tossOf(move);
    const skulls = `${inWords(count)} skull${count > 1 ? 's' : ''}${row ? ` from row ${row}` : ''}`;
    if (player !== 'human')
      return `${oneOf(script.HIS_FLOURISHES)} ${countAloud(count)}: he tosses ${skulls} into the cauldron.`;
    const tosser = hasComputer(match.record.setup)
      ? 'You rattle your chains and toss'
      : `${nameOf(match, seat)} tosses`;
    return `${tosser} ${skulls}. ${oneOf(script.SPLASHES)}`;
  }

  function castigate({ question, refusal, match }: NimFact & { type: 'refused' }): string {
    const castigation = script.CASTIGATIONS[`${question.name} ${refusal.reason}`];
    if (castigation) return castigation;
    if (refusal.reason === 'mistake') return refusal.message;
    if (refusal.reason === 'not-a-number') return oneOf(script.TOSS_NOT_A_NUMBER);
    if (refusal.reason === 'out-of-range')
      return oneOf(script.TOSS_OUT_OF_RANGE)(script.allowedTosses(match.record.setup));
    return refusal.reason === 'no-such-row'
      ? script.noSuchRow(refusal.message)
      : script.moreThanRemain(refusal.message);
  }

  function tellEnding(match: NimMatch, winner: Seat): string[] {
    const { setup } = match.record;
    const isLeft = totalOf(match.position) > 0;
    const ending = script.LAST_SKULL[setup.last === 'wins' ? 'won' : isLeft ? 'left' : 'tossed'];
    if (!hasComputer(setup)) {
      const [won, lost] = [nameOf(match, winner), nameOf(match, otherSeat(winner))];
      return [ending.betweenTwo(won, lost), script.verdictOnTwo(won, lost)];
    }
    return playerAt(setup, winner) === 'human'
      ? [ending.youWin, oneOf(script.CONGRATULATIONS)]
      : [ending.heWins, oneOf(script.DASTARDLY_ENDS)];
  }

  function tell(fact: NimFact): string[] {
    const { match } = fact;
    switch (fact.type) {
      case 'started':
        if (fact.origin === 'rematch') return [oneOf(script.REMATCHES)];
        if (fact.origin === 'options') return [script.OPTIONS_APPLIED];
        return match.turns.length > 0 ? [script.RESUMED] : script.story(match);
      case 'moved':
        return [tellToss(match, fact.turn)];
      case 'refused':
        return [castigate(fact)];
      case 'won':
        return tellEnding(match, fact.seat);
      case 'left':
        return [script.FAREWELL];
      default:
        return [];
    }
  }
  return { tell };
}
