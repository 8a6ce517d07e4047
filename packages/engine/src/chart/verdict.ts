import type { Move } from '../game.ts';

// What `validating` makes of an answer. Each game adds kinds of its own to these two.

export interface Refused<Refusal> {
  kind: 'refused';
  refusal: Refusal;
}

export interface MoveVerdict {
  kind: 'move';
  move: Move;
}

export function refuse<const Refusal>(refusal: Refusal): Refused<Refusal> {
  return { kind: 'refused', refusal };
}
