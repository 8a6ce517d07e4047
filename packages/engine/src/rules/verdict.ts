export interface Refusal {
  kind: 'refused';
  /** For programs: the same for every mistake of one kind. */
  reason: string;
  /** For people: the cause, in a plain sentence. */
  message: string;
}

/** What is made of an answer. */
export type Verdict<Value = unknown> = { kind: 'accepted'; value: Value } | Refusal;

export function accept<Value>(value: Value): Verdict<Value> {
  return { kind: 'accepted', value };
}

export function refuse(reason: string, message: string): Refusal {
  return { kind: 'refused', reason, message };
}
