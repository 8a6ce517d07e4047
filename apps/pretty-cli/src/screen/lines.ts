import { scoreLine, type Fact, type Line } from '@last-move/engine';
import type { Screen, Tone } from './screen.ts';

const TONES: Partial<Record<Fact['type'], Tone>> = {
  refused: 'refusal',
  hinted: 'coach',
  peeked: 'coach',
  undone: 'coach',
};

/** Whose turn it is goes unsaid, since the prompt shows it. */
export function sayLines(screen: Screen, lines: Line[]): void {
  for (const { text, fact } of lines) if (fact.type !== 'turn') screen.say(text, TONES[fact.type]);
  const last = lines.at(-1)?.fact;
  if (last?.type === 'won') screen.say(scoreLine(last.match, last.score), 'result');
}
