import { styleText } from 'node:util';
import { inRows } from '../lists.ts';
import { wrapLines } from '../screen/wrapping.ts';
import type { Message } from '../screen/lines.ts';
import type { Size, Tone } from '../screen/screen.ts';

export interface Reading {
  messages: Message[];
  /** How many times Tab has turned the page. */
  page: number;
  /** Otherwise the latest news comes first. */
  isReadFromStart: boolean;
}

/** A sign goes with each colour, for those who see none. */
const LOOKS: Record<Tone, { sign: string; style?: 'yellow' | 'cyan' | 'bold' }> = {
  plain: { sign: '' },
  refusal: { sign: '▲ ', style: 'yellow' },
  coach: { sign: '» ', style: 'cyan' },
  result: { sign: '', style: 'bold' },
};

export function drawMessage({ text, tone }: Message, width: number): string[] {
  const { sign, style } = LOOKS[tone];
  return wrapLines(sign + text, width).map((line) => (style ? styleText(style, line) : line));
}

/** The first page has the latest paragraphs that fit whole, or else the start of the last one. */
function pagesOf(paragraphs: string[][], height: number): string[][] {
  const first = paragraphs.findIndex((_, index) => paragraphs.slice(index).flat().length <= height);
  const [earlier, latest] = [paragraphs.slice(0, first), paragraphs.slice(first)];
  return [...inRows(latest.flat(), height), ...inRows(earlier.flat(), height)];
}

/** One page of the messages, and whether there are others. */
export function drawMessages(
  { messages, page, isReadFromStart }: Reading,
  { width, height }: Size,
): { lines: string[]; hasMore: boolean } {
  const paragraphs = messages.map((message) => drawMessage(message, width));
  const spacedOut = paragraphs.flatMap((lines) => ['', ...lines]);
  const split = isReadFromStart ? inRows(paragraphs.flat(), height) : pagesOf(paragraphs, height);
  const pages = spacedOut.length < height ? [spacedOut] : split;
  return { lines: pages[page % pages.length] ?? [], hasMore: pages.length > 1 };
}
