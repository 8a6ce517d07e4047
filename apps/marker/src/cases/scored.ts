import { newRecord } from '@last-move/engine';
import { days, isWithin, sameDate } from '@last-move/engine/days';
import type { Brief, Case } from './case.ts';
import { finished, messagesOf, refusalsIn, type Message } from './dialogue.ts';
import { draftsFor } from './drafts.ts';

export const STANDARD_BRIEF: Brief = { setup: newRecord(days, {}, 0).setup, texts: {} };

const keyOf = ({ start, answers }: Case): string => JSON.stringify([start, answers]);

/** @param standard The same game under the standard rules, whose point it must still make. */
function makesSense(draft: Case, standard: Case | undefined): boolean {
  const { start, level, brief } = draft;
  const { target } = brief.setup;
  if (start) return start.day >= 1 && isWithin(start, target) && !sameDate(start, target);
  const { kind, answersRead } = messagesOf(draft).at(-1) ?? {};
  if (answersRead !== draft.answers.length || (kind !== 'field' && kind !== 'winner')) return false;
  if (standard) return refusalsIn(draft).join() === refusalsIn(standard).join();
  return refusalsIn(draft).length > 0 === (level === 2);
}

/** Under a nearer target, a draft may be won early, or may stop where a number is due. */
function endingInAMove(draft: Case): Case {
  const messages = messagesOf(draft);
  const { kind, date, answersRead } = messages.findLast(({ refusal }) => !refusal) as Message;
  if (kind === 'winner') return { ...draft, answers: draft.answers.slice(0, answersRead) };
  if (kind === 'field') return draft;
  const number = kind === 'day' ? date.day + 1 : draft.brief.setup.target.month;
  return { ...draft, answers: [...draft.answers, `${number}`] };
}

/** Each draft, played to its end. One that makes no sense in a variant is dropped. */
export function scoredCases(brief = STANDARD_BRIEF, lastLevel = 3): Case[] {
  const isStandard = JSON.stringify(brief.setup) === JSON.stringify(STANDARD_BRIEF.setup);
  const standards = new Map(draftsFor(STANDARD_BRIEF).map((draft) => [keyOf(draft), draft]));
  return draftsFor(brief).flatMap((draft) => {
    if (draft.level > lastLevel) return [];
    if (draft.hasOddInput) return finished(draft);
    if (!isStandard && !makesSense(draft, standards.get(keyOf(draft)))) return [];
    return finished(endingInAMove(draft));
  });
}
