import type { Fact } from '../../chart/vocabulary.ts';
import { deal } from '../../rules/chance.ts';
import type { Turn } from '../../rules/match.ts';
import type { GameRecord } from '../../rules/record.ts';
import { parseMove } from '../../rules/rules.ts';
import { playerAt, type Seat } from '../../rules/seats.ts';
import { inWords, range } from '../../words/numbers.ts';
import { printable } from '../../words/text.ts';
import type { Pile } from './rules.ts';
import * as script from './script.ts';
import { TOSSES, type NimMatch, type NimSetup } from './setup.ts';

export type NimFact = Fact<NimSetup, Pile>;

export function nimStory({ names }: NimSetup): string[] {
  return script.story(printable(names[0] || script.DEFAULT_CAPTIVE), TOSSES);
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

  function tellToss({ player, move }: Turn): string {
    const { amount } = parseMove(move);
    const skulls = `${inWords(amount)} skull${amount > 1 ? 's' : ''}`;
    const counting = range(1, amount).map(inWords).join(', ').toUpperCase();
    return player === 'human'
      ? `You rattle your chains and toss ${skulls}. ${oneOf(script.SPLASHES)}`
      : `${oneOf(script.HIS_FLOURISHES)} ${counting}: he tosses ${skulls} into the cauldron.`;
  }

  function castigate({ question, refusal, match }: NimFact & { type: 'refused' }): string {
    const castigation = script.CASTIGATIONS[`${question.name} ${refusal.reason}`];
    if (castigation) return castigation;
    if (refusal.reason === 'more-than-remain') return script.moreThanRemain(match.position.skulls);
    if (refusal.reason === 'not-a-number') return oneOf(script.TOSS_NOT_A_NUMBER);
    return oneOf(script.TOSS_OUT_OF_RANGE)(`between 1 and ${TOSSES.length}`);
  }

  function tellEnding({ record, position }: NimMatch, winner: Seat): string[] {
    const { leftToHim, leftToYou, tossedByHim, tossedByYou } = script.LAST_SKULL;
    return playerAt(record.setup, winner) === 'human'
      ? [position.skulls > 0 ? leftToHim : tossedByHim, oneOf(script.CONGRATULATIONS)]
      : [position.skulls > 0 ? leftToYou : tossedByYou, oneOf(script.DASTARDLY_ENDS)];
  }

  function tell(fact: NimFact): string[] {
    const { setup, moves } = fact.match.record;
    switch (fact.type) {
      case 'started':
        if (fact.origin === 'rematch') return [oneOf(script.REMATCHES)];
        if (fact.origin === 'options') return [script.OPTIONS_APPLIED];
        return moves.length > 0 ? [script.RESUMED] : nimStory(setup);
      case 'moved':
        return [tellToss(fact.turn)];
      case 'refused':
        return [castigate(fact)];
      case 'won':
        return tellEnding(fact.match, fact.seat);
      case 'left':
        return [script.FAREWELL];
      default:
        return [];
    }
  }
  return { tell };
}
