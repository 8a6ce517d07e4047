/** The reasons that our own games give. A game made with `defineGame` can give any other. */
export type RefusalReason =
  // In any game or set-up.
  | 'not-a-number'
  | 'out-of-range'
  | 'not-a-choice'
  | 'not-legal'
  | 'too-long'
  // In a puzzle: the move is legal, but gives the win away.
  | 'mistake'
  // In Days.
  | 'not-a-field'
  | 'dead-end'
  | 'not-a-date'
  | 'ambiguous-date'
  | 'day-below-one'
  | 'no-such-day'
  | 'no-such-month'
  | 'not-later'
  | 'both-changed'
  | 'past-target'
  // In Nim.
  | 'more-than-remain'
  | 'no-such-row'
  | 'options-locked';

export interface Refusal<Reason extends string = string> {
  kind: 'refused';
  /** For programs: the same for every mistake of one kind. */
  reason: Reason;
  /** For people: the cause, in a plain sentence. */
  message: string;
}

/** What is made of an answer. */
export type Verdict<Value = unknown> = { kind: 'accepted'; value: Value } | Refusal;

export function accept<Value>(value: Value): Verdict<Value> {
  return { kind: 'accepted', value };
}

export function refuse(reason: RefusalReason, message: string): Refusal {
  return { kind: 'refused', reason, message };
}
