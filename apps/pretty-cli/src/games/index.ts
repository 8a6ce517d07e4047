import type { Match } from '@last-move/engine';
import { listOf } from '@last-move/engine/text';
import { daysDrawing } from './days/index.ts';
import { defaultDrawing } from './default/index.ts';
import type { Drawing } from './drawing.ts';
import { nimDrawing } from './nim/index.ts';

const DRAWINGS = new Map<string, Drawing>([
  ['days', daysDrawing],
  ['nim', nimDrawing],
]);

export function drawingOf(game: { name: string }): Drawing {
  return DRAWINGS.get(game.name) ?? defaultDrawing;
}

export function hasMap(game: { name: string }): boolean {
  return drawingOf(game).answerKey !== undefined;
}

/** A sentence to follow the rules, if the game has any examples to give. */
export function describeExamples(match: Match): string {
  const examples = drawingOf(match.game).examples?.(match) ?? [];
  return examples.length > 0 ? ` For example: ${listOf(examples)}.` : '';
}
