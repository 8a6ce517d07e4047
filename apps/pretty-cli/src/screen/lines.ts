import { scoreLine, type Fact, type Line } from '@last-move/engine';
import { wrapProse } from '@last-move/terminal';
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

/** The lines that are left for a drawing, if these paragraphs and a prompt are to stay in sight. */
export function roomUnder(screen: Screen, paragraphs: string[]): number {
  const width = screen.width();
  // A prompt's question and its reminder take a line each, or on a narrow screen two.
  const prompt = width >= 60 ? 6 : 8;
  const words = paragraphs.flatMap((text) => [
    '',
    ...text.split('\n').flatMap((line) => wrapProse(line, width).split('\n')),
  ]);
  return screen.height() - words.length - prompt;
}
