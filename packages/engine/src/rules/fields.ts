import { parseWholeNumber } from '../words/numbers.ts';
import { listOf } from '../words/text.ts';
import { hasComputer, type Level, type BaseSetup, type Side } from './seats.ts';
import { accept, refuse, type Verdict } from './verdict.ts';

// A set-up is described as data. The record's schema, the flags and the forms are made from it.

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
}

export interface Field<Value = unknown> {
  label: string;
  default: Value;
  /** What may be typed, to follow "must be". */
  expects: string;
  choices?: readonly Choice[];
  /** Only digits are typed, so a phone can offer its number pad. */
  isNumeric?: boolean;
  /** Its flag takes no value, and means `yes`. */
  isSwitch?: boolean;
  /** Any value but its default is a house rule. A form asks for it only under Custom. */
  isHouseRule?: boolean;
  /** For a field that is a house rule with only some of its values. */
  changesRules?(value: Value): boolean;
  /** The house rule in a few words: "last wins". */
  describe?(value: Value): string;
  /** A refusal with no message means that `expects` says it all. */
  read(text: string): Verdict<Value>;
  write(value: Value): string;
  /** Whether stored data is one of its values. */
  holds(data: unknown): boolean;
  appliesTo?(setup: BaseSetup): boolean;
}

export type Fields<Values> = { [Name in keyof Values]: Field<Values[Name]> };

export function numberField(field: {
  label: string;
  least: number;
  most: number;
  default: number;
}): Field<number> {
  const { label, least, most } = field;
  const holds = (data: unknown): boolean =>
    Number.isInteger(data) && Number(data) >= least && Number(data) <= most;
  return {
    label,
    default: field.default,
    expects: `a whole number from ${least} to ${most}`,
    isNumeric: true,
    read(text) {
      const number = parseWholeNumber(text);
      if (number === undefined) return refuse('not-a-number', '');
      return holds(number) ? accept(number) : refuse('out-of-range', '');
    },
    write: String,
    holds,
  };
}

export function choiceField<const Value extends string>(field: {
  label: string;
  choices: readonly Choice<Value>[];
  default: NoInfer<Value>;
}): Field<Value> {
  const values = field.choices.map(({ value }) => value);
  const simplified = (text: string): string => text.toLowerCase().replaceAll(' ', '-');
  return {
    ...field,
    expects: listOf(values),
    read(text) {
      const chosen =
        values.find((value) => value === text) ??
        values.find((value) => simplified(value) === simplified(text));
      return chosen === undefined ? refuse('not-a-choice', '') : accept(chosen);
    },
    write: String,
    holds: (data) => values.some((value) => value === data),
  };
}

export const YES_OR_NO: readonly Choice<'yes' | 'no'>[] = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
];

export function switchField(label: string): Field<boolean> {
  const words = choiceField({ label, choices: YES_OR_NO, default: 'no' });
  return {
    label,
    expects: words.expects,
    choices: YES_OR_NO,
    default: false,
    isSwitch: true,
    read(text) {
      const verdict = words.read(text);
      return verdict.kind === 'refused' ? verdict : accept(verdict.value === 'yes');
    },
    write: (isOn) => (isOn ? 'yes' : 'no'),
    holds: (data) => typeof data === 'boolean',
  };
}

/** What becomes of whoever makes the last move. */
export type LastMoveResult = 'wins' | 'loses';

export function lastField(label: string, initial: LastMoveResult): Field<LastMoveResult> {
  const choices = [
    { value: 'wins', label: 'Wins' },
    { value: 'loses', label: 'Loses' },
  ] as const;
  return {
    ...choiceField({ label, choices, default: initial }),
    isHouseRule: true,
    describe: (last) => `last ${last}`,
  };
}

export const SIDES: readonly Choice<Side>[] = [
  { value: 'human', label: 'Human' },
  { value: 'computer', label: 'Computer' },
];

export const LEVELS: readonly Choice<Level>[] = [
  { value: 'simple', label: 'Simple' },
  { value: 'cunning', label: 'Cunning' },
  { value: 'no-chance', label: 'No Chance' },
];

export function labelOf(choices: readonly Choice[], chosen: string): string {
  return choices.find(({ value }) => value === chosen)?.label ?? chosen;
}

export function opponentField(initial: Side): Field<Side> {
  return choiceField({ label: 'Opponent', choices: SIDES, default: initial });
}

export function computerFields(first: Side): Fields<Pick<BaseSetup, 'level' | 'first'>> {
  return {
    level: {
      ...choiceField({ label: 'Level', choices: LEVELS, default: 'simple' }),
      appliesTo: hasComputer,
    },
    first: {
      ...choiceField({ label: 'Who goes first', choices: SIDES, default: first }),
      appliesTo: hasComputer,
    },
  };
}
