import type { Fact } from '@last-move/engine';
import type { Line } from '@last-move/play';
import type { Screen, Tone } from './screen.ts';

export interface Message {
  text: string;
  tone: Tone;
}

const TONES: Partial<Record<Fact['type'], Tone>> = {
  refused: 'refusal',
  hinted: 'coach',
  peeked: 'coach',
  undone: 'coach',
  won: 'result',
};

/** Whose turn it is goes unsaid, since the prompt shows it. */
export function messagesOf(lines: Line[]): Message[] {
  return lines
    .filter(({ fact }) => fact.type !== 'turn')
    .map(({ text, fact }) => ({ text, tone: TONES[fact.type] ?? 'plain' }));
}

export function sayLines(screen: Screen, lines: Line[]): void {
  for (const { text, tone } of messagesOf(lines)) screen.say(text, tone);
}
