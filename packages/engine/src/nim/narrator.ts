import { deal } from '../chance.ts';
import type { Fact } from '../chart/conversation.ts';
import { parseMove, type Seat } from '../game.ts';
import { playerAt, type NimRecord, type Turn } from '../record.ts';
import { printable } from '../text.ts';
import type { NimQuestion, NimRefusal } from './answers.ts';
import * as script from './script.ts';

/** Turns a fact into paragraphs of the story. Most facts have none. */
export type Narrator = (fact: Fact<NimRecord>) => string[];

export function nimStory({ setup }: NimRecord): string[] {
  return script.story(printable(setup.names[0] || script.DEFAULT_CAPTIVE));
}

/** It counts its own lines, apart from the game, so that a taunt can never change a move. */
export function createNarrator(seed: number): Narrator {
  const timesUsed = new Map<readonly string[], number>();

  function oneOf(lines: readonly string[]): string {
    const counter = timesUsed.get(lines) ?? 0;
    timesUsed.set(lines, counter + 1);
    return deal(lines, { seed, purpose: 'words', counter });
  }

  function tellToss({ player, move }: Turn): string {
    const index = parseMove(move).amount - 1;
    const skulls = script.SKULLS_IN_WORDS[index];
    return player === 'human'
      ? `You rattle your chains and toss ${skulls}. ${oneOf(script.SPLASHES)}`
      : `${oneOf(script.HIS_FLOURISHES)} ${script.COUNTING_ALOUD[index]}: he tosses ${skulls} into the cauldron.`;
  }

  function castigate(question: NimQuestion, refusal: NimRefusal): string {
    const { reason } = refusal;
    if (question === 'skulls') {
      const { skullsNotANumber, skullsOutOfRange } = script.CASTIGATIONS;
      return reason === 'not-a-number' ? skullsNotANumber : skullsOutOfRange;
    }
    if (question !== 'toss') return script.CASTIGATIONS[question];
    if (reason === 'more-than-remain') return script.moreThanRemain(refusal.skulls);
    if (reason === 'options-locked') return script.OPTIONS_LOCKED;
    return oneOf(reason === 'out-of-range' ? script.TOSS_OUT_OF_RANGE : script.TOSS_NOT_A_NUMBER);
  }

  function tellEnding(record: NimRecord, winner: Seat, skullsLeft: number): string[] {
    const { leftToHim, leftToYou, tossedByHim, tossedByYou } = script.LAST_SKULL;
    return playerAt(record, winner) === 'human'
      ? [skullsLeft > 0 ? leftToHim : tossedByHim, oneOf(script.CONGRATULATIONS)]
      : [skullsLeft > 0 ? leftToYou : tossedByYou, oneOf(script.DASTARDLY_ENDS)];
  }

  return (fact) => {
    switch (fact.type) {
      case 'started':
        if (fact.origin === 'rematch') return [oneOf(script.REMATCHES)];
        if (fact.origin === 'options') return [script.OPTIONS_APPLIED];
        return fact.record.moves.length > 0 ? [script.RESUMED] : nimStory(fact.record);
      case 'moved':
        return [tellToss(fact.turn)];
      case 'refused':
        return [castigate(fact.question, fact.refusal)];
      case 'won':
        return tellEnding(fact.record, fact.seat, fact.position.skulls);
      case 'left':
        return [script.FAREWELL];
      default:
        return [];
    }
  };
}
