import { newRecord } from '@last-move/engine';
import { FIRST_DATE, days, isWithin, sameDate } from '@last-move/engine/days';
import type { Brief, Case } from './case.ts';
import { finished, messagesOf, refusalsIn } from './dialogue.ts';
import { draftsFor } from './drafts.ts';

export const STANDARD_BRIEF: Brief = { setup: newRecord(days, {}, 0).setup, texts: {} };

const gameOf = ({ start, answers }: Case): string => JSON.stringify([start, answers]);

/** @param standard The same game under the standard rules, whose point it must still make. */
function makesSense(draft: Case, standard: Case | undefined): boolean {
  const { start = FIRST_DATE, level, brief } = draft;
  const { target } = brief.setup;
  if (start.day < 1 || !isWithin(start, target) || sameDate(start, target)) return false;
  const { kind, answersRead } = messagesOf(draft).at(-1) ?? {};
  if (answersRead !== draft.answers.length || (kind !== 'field' && kind !== 'winner')) return false;
  if (standard) return refusalsIn(draft).join() === refusalsIn(standard).join();
  return level === 3 || refusalsIn(draft).length > 0 === (level === 2);
}

/** Each draft, played to its end. One that makes no sense in a variant is dropped. */
export function scoredCases(brief = STANDARD_BRIEF): Case[] {
  const isStandard = JSON.stringify(brief.setup) === JSON.stringify(STANDARD_BRIEF.setup);
  const standards = new Map(draftsFor(STANDARD_BRIEF).map((draft) => [gameOf(draft), draft]));
  return draftsFor(brief)
    .filter((draft) => isStandard || makesSense(draft, standards.get(gameOf(draft))))
    .map((draft) => finished(draft));
}
