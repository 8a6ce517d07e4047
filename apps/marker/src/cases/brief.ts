import { briefText, monthName, type DaysFact, type DaysSetup } from '@last-move/engine/days';

export type MessageKind = 'date' | 'turn' | 'field' | 'day' | 'month' | 'refusal' | 'winner';

export type TextName = MessageKind | 'day-dead-end' | 'month-dead-end';

/** What a course sets: the rules, and any texts of its own. */
export interface Brief {
  setup: DaysSetup;
  texts: Partial<Record<TextName, string>>;
}

export type Values = Partial<Record<'day' | 'month' | 'player', string>>;

/** One line or prompt that the brief demands. */
export interface Line {
  kind: MessageKind;
  /** The text, with `{day}`, `{month}` and `{player}` in place of its values. */
  template: string;
  values: Values;
  text: string;
}

export const isPrompt = (kind: string | undefined): boolean =>
  kind === 'field' || kind === 'day' || kind === 'month';

export function filled(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (slot, name: keyof Values) => values[name] ?? slot);
}

function kindsOf(fact: DaysFact): MessageKind[] {
  if (fact.type === 'asked') return [fact.question.name as MessageKind];
  if (fact.type === 'refused') return ['refusal'];
  return ['date', fact.type === 'won' ? 'winner' : 'turn'];
}

function valuesIn(text: string, kind: MessageKind, { match }: DaysFact): Values {
  const number = /\d\w*/.exec(text)?.[0];
  if (kind === 'date') return { day: number, month: monthName(match.position.month) };
  return kind === 'turn' || kind === 'winner' ? { player: number } : {};
}

/** The engine's lines for a fact, in the course's words. The fact follows from `answer`. */
export function linesFor(
  fact: DaysFact,
  { texts }: Brief,
  { ordinals, answer }: { ordinals: boolean; answer: string },
): Line[] {
  const isDeadEnd = fact.type === 'refused' && fact.refusal.reason === 'dead-end';
  const deadEndText = texts[answer === 'day' ? 'day-dead-end' : 'month-dead-end'];
  const standardLines = briefText(fact, { ordinals }).match(/.+\n?/g) ?? [];
  return standardLines.map((standard, index) => {
    const kind = kindsOf(fact)[index] ?? 'date';
    const values = valuesIn(standard, kind, fact);
    const template =
      (isDeadEnd ? deadEndText : undefined) ??
      texts[kind] ??
      Object.entries(values).reduce(
        (text, [name, value]) => text.replace(value, `{${name}}`),
        standard,
      );
    return { kind, template, values, text: filled(template, values) };
  });
}
