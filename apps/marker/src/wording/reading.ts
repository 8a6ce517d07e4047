import type { Message } from '../cases/case.ts';
import {
  isTrueTo,
  namesAnotherDate,
  sayingAt,
  type PhraseKind,
  type Saying,
  type Wording,
} from './phrase.ts';

// Follows a program's output along the messages that are due. A pipe shows no line between a prompt
// and what comes next, so several readings are kept until one proves to go furthest.

/** A place in the dialogue: a message that is due, or one where programs often add something. */
export interface Step {
  kind: PhraseKind | 'repeat';
  /** The message itself, or the one next to the addition. */
  message: Message;
  isOptional: boolean;
  /** For a repeat after an error: what was printed to ask the question that still stands. */
  asked?: Message[];
}

/** What was printed at a step. There is no saying for a repeat, or for a line left out. */
export interface Piece {
  step: Step;
  printed: string;
  saying?: Saying;
}

export interface Reading {
  wording: Wording;
  pieces: Piece[];
  messagesRead: number;
  /** How much of the output is accounted for. */
  offset: number;
  /** How far it had to stray from the wording that it began with. */
  cost: number;
  /** It does not end on a guess that nothing has borne out. */
  isFirm: boolean;
}

/** Offers readings that go one step further by means of a new phrase. */
export type Guesser = (reading: Reading, step: Step, output: string) => Reading[];

const MOST_READINGS = 40;
const NEAR_THE_END = 1000;

function stepsOf(messages: Message[]): Step[] {
  const steps: Step[] = [];
  const allow = (kind: Step['kind'], message: Message, asked?: Message[]): number =>
    steps.push({ kind, message, isOptional: true, asked });
  let asked: Message[] = [];
  for (const [index, message] of messages.entries()) {
    const { kind, answersRead } = message;
    if (index === 0) allow('banner', message);
    steps.push({ kind, message, isOptional: messages[index + 1]?.kind === 'winner' });
    if (kind === 'date') allow('repeat', message);
    if (kind === 'winner') allow('farewell', message);
    if (kind === 'refusal') allow('repeat', message, asked);
    else asked = [...asked.filter((earlier) => earlier.answersRead === answersRead), message];
  }
  return steps;
}

export function extended(reading: Reading, piece: Piece): Reading {
  const isDue = piece.step.kind === piece.step.message.kind;
  return {
    ...reading,
    pieces: [...reading.pieces, piece],
    messagesRead: reading.messagesRead + (isDue ? 1 : 0),
    offset: reading.offset + piece.printed.length,
    isFirm: piece.printed !== '',
  };
}

export function knownSayings(
  { wording, offset }: Pick<Reading, 'wording' | 'offset'>,
  { kind, message }: Pick<Step, 'kind' | 'message'>,
  output: string,
): Saying[] {
  return wording
    .flatMap((phrase) => (phrase.kind === kind && sayingAt(phrase, output, offset)) || [])
    .filter((saying) => isTrueTo(saying, message));
}

/** The date line again, word for word; or the prompt, perhaps after the same turn line and date. */
function repeats({ wording, offset, pieces }: Reading, { asked }: Step, output: string): string[] {
  const { printed: last = '' } = pieces.at(-1) ?? {};
  if (!asked) return last && output.startsWith(last, offset) ? [last] : [];
  const endsAfter = (starts: number[], message: Message): number[] =>
    [...new Set([offset, ...starts])].flatMap((start) =>
      knownSayings({ wording, offset: start }, { kind: message.kind, message }, output).map(
        ({ printed }) => start + printed.length,
      ),
    );
  return asked.reduce(endsAfter, []).map((end) => output.slice(offset, end));
}

function knownWays(reading: Reading, step: Step, output: string): Reading[] {
  const pieces =
    step.kind === 'repeat'
      ? repeats(reading, step, output).map((printed) => ({ step, printed }))
      : knownSayings(reading, step, output).map((saying) => ({ step, ...saying, saying }));
  const ways = pieces.map((piece) => extended(reading, piece));
  if (!step.isOptional) return ways;
  if (step.kind !== 'date') return [...ways, reading];
  // The last date may be left out. It may not be given wrongly, and pass for other text.
  const from = reading.offset - (reading.pieces.at(-1)?.printed.length ?? 0);
  const isWrong = namesAnotherDate(output.slice(from, from + NEAR_THE_END), step.message.values);
  return isWrong ? ways : [...ways, extended(reading, { step, printed: '' })];
}

/** Readings that have come as far, with the same phrases, have the same future. */
function cheapest(readings: Reading[], most: number): Reading[] {
  const kept: Reading[] = [];
  for (const reading of readings.toSorted((a, b) => a.cost - b.cost)) {
    const { offset, wording } = reading;
    const isNew = !kept.some((other) => other.offset === offset && other.wording === wording);
    if (isNew && kept.push(reading) === most) break;
  }
  return kept;
}

/** The reading that accounts for the most messages, then the most output, at the least cost. */
export function read(
  messages: Message[],
  output: string,
  wording: Wording,
  guess: Guesser = () => [],
): Reading {
  let best: Reading = { wording, pieces: [], messagesRead: 0, offset: 0, cost: 0, isFirm: true };
  let readings = [best];
  for (const step of stepsOf(messages)) {
    const ways = readings.flatMap((reading) => [
      ...knownWays(reading, step, output),
      ...guess(reading, step, output),
    ]);
    if (ways.length === 0) break;
    readings = cheapest(ways, step.isOptional ? Infinity : MOST_READINGS);
    const firm = readings.filter(({ isFirm }) => isFirm);
    best = firm.sort((a, b) => b.offset - a.offset)[0] ?? best;
  }
  return best;
}

export function isComplete(reading: Reading, messages: Message[], output: string): boolean {
  return reading.messagesRead === messages.length && reading.offset === output.length;
}
