import type { Definition } from '../game.ts';
import { quote } from '../words/text.ts';
import type { Field } from './fields.ts';
import type { Seating } from './seats.ts';
import { refuse, type Verdict } from './verdict.ts';

export function defaultSetup<Setup extends Seating>(game: Definition<Setup>): Setup {
  const defaults = Object.entries(game.fields).map(([name, field]) => [name, field.default]);
  return { ...Object.fromEntries(defaults), names: [] } as Setup;
}

export function valueIn(setup: Seating, name: string): unknown {
  return Reflect.get(setup, name);
}

export function sameData(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Reads a field, with a refusal that can stand alone. */
export function readField<Value>(
  field: Field<Value>,
  subject: string,
  text: string,
): Verdict<Value> {
  const verdict = field.read(text.trim());
  if (verdict.kind === 'accepted') return verdict;
  const message = `${subject} must be ${field.expects}, not ${quote(text)}. ${verdict.message}`;
  return refuse(verdict.reason, message.trimEnd());
}
