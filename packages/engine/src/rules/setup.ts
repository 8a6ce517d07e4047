import type { Definition } from '../game.ts';
import { printable, quote } from '../words/text.ts';
import type { Choice, Field } from './fields.ts';
import { SEATS, hasComputer, type Seating } from './seats.ts';
import { accept, refuse, type Verdict } from './verdict.ts';

export const MAX_NAME_LENGTH = 40;

export function defaultSetup<Setup extends Seating>(game: Definition<Setup>): Setup {
  const defaults = Object.entries(game.fields).map(([name, field]) => [name, field.default]);
  return { ...Object.fromEntries(defaults), names: [] } as Setup;
}

export function valueIn(setup: Seating, name: string): unknown {
  return Reflect.get(setup, name);
}

export function readName(text: string): Verdict<string> {
  const name = printable(text).trim();
  if (name.length <= MAX_NAME_LENGTH) return accept(name);
  return refuse('too-long', `A name has at most ${MAX_NAME_LENGTH} characters: ${quote(name)}.`);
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

/** One thing that a menu or a form asks. */
export interface Entry extends Pick<Field, 'label' | 'isNumeric'> {
  name: string;
  choices?: readonly Choice[];
  /** Its present value. */
  text: string;
  /** The set-up with this entry changed. */
  change(setup: Seating, text: string): Verdict<Seating>;
}

function fieldEntry(name: string, field: Field, setup: Seating): Entry {
  return {
    ...field,
    name,
    text: field.write(valueIn(setup, name)),
    change(before, text) {
      const verdict = readField(field, field.label, text);
      return verdict.kind === 'refused' ? verdict : accept({ ...before, [name]: verdict.value });
    },
  };
}

function nameEntry(label: string, index: number, setup: Seating): Entry {
  return {
    name: `name${index + 1}`,
    label,
    text: setup.names[index] ?? '',
    change(before, text) {
      const verdict = readName(text);
      if (verdict.kind === 'refused') return verdict;
      const humans = hasComputer(before) ? [1] : SEATS;
      const names = humans.map((_, at) =>
        at === index ? verdict.value : (before.names[at] ?? ''),
      );
      return accept({ ...before, names: names.some(Boolean) ? names : [] });
    },
  };
}

/** What there is to ask about a set-up. An answer can change what follows it. */
export function entriesOf(game: Definition, setup: Seating): Entry[] {
  const humans = hasComputer(setup) ? ['Your name'] : SEATS.map((seat) => `Player ${seat}'s name`);
  return [
    ...Object.entries(game.fields)
      .filter(([, field]) => field.appliesTo?.(setup) ?? true)
      .map(([name, field]) => fieldEntry(name, field, setup)),
    ...humans.map((label, index) => nameEntry(label, index, setup)),
  ];
}
