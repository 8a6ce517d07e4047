import { describeTurn, nameOf, namePosition, whoseTurn } from '../rules/describe.ts';
import type { Fact, Game } from '../rules/game.ts';
import { describeHelpOff } from '../rules/help.ts';
import type { GameRecord } from '../rules/record.ts';
import { HINT_STEPS, hintFor, lessonOf } from './advice.ts';

function plainWords(fact: Fact): string[] {
  if (fact.type === 'moved') return [`${describeTurn(fact.match, fact.turn)}.`];
  if (fact.type === 'refused') return [fact.refusal.message];
  return fact.type === 'won' ? [`${nameOf(fact.match, fact.seat)} won!`] : [];
}

function guidance(fact: Fact): string[] {
  const { match } = fact;
  switch (fact.type) {
    case 'turn':
      return [`${whoseTurn(match)}, at ${namePosition(match)}.`];
    case 'undone':
      return [`Back to ${namePosition(match)}.`];
    case 'hinted':
      return [`Hint ${fact.step} of ${HINT_STEPS}: ${hintFor(match, fact.step)}`];
    case 'peeked':
      return [lessonOf(match).idea];
    default:
      return [];
  }
}

/** A game's opening words end by saying which help is switched off, if any is. */
function withHelpOff(paragraphs: string[], { type, match }: Fact): string[] {
  const helpOff = type === 'started' && describeHelpOff(match.record.setup);
  if (!helpOff) return paragraphs;
  const last = [paragraphs.at(-1), helpOff, match.game.whyHelpIsOff].filter(Boolean);
  return [...paragraphs.slice(0, -1), last.join(' ')];
}

function isStory(fact: Fact): boolean {
  return fact.type === 'started' && fact.origin === 'opened' && fact.match.turns.length === 0;
}

/** Puts a chart's facts into paragraphs: the narrator's if the game has one, and the coach's. */
export function createCommentator(
  game: Game,
  record: GameRecord,
  { tellsStory = true } = {},
): (fact: Fact) => string[] {
  const narrator = game.narrator?.(record) ?? { tell: plainWords };
  return (fact) => {
    const told = isStory(fact) && !tellsStory ? [] : narrator.tell(fact);
    return [...withHelpOff(told, fact), ...guidance(fact)];
  };
}
