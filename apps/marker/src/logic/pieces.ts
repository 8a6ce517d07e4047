import { distance } from 'fastest-levenshtein';
import { isPrompt, type MessageKind } from '../cases/case.ts';
import { shapeOf } from './values.ts';

// Cuts a program's output into lines and prompts, and classes each by the example nearest to it.

/** A line or prompt whose part in the game is known. */
export interface Example {
  shape: string;
  /** The messages that it stands for. Text that a program only adds stands for none. */
  kinds: MessageKind[];
  /** Its last characters. A prompt does not end its line, so these show where it stops. */
  ending: string;
}

export interface Piece extends Omit<Example, 'ending'> {
  text: string;
  /** How well its shape matches an example's. Text with no words always matches. */
  match: 'exact' | 'near' | 'none';
}

/** The share of an example's letters that may differ in a piece that is near it. */
const NEAR = 1 / 4;
const LONGEST_PIECE = 400;
const MOST_ENDS = 20;
/** Fewer letters than this could begin any line. */
const SHORTEST_OPENING = 10;

export function exampleOf(text: string, kinds: MessageKind[]): Example {
  return { shape: shapeOf(text), kinds, ending: /(?:[^\p{L}\d]{1,40}|.)$/u.exec(text)?.[0] ?? '' };
}

function differenceFrom(example: Example, shape: string): number {
  const { length } = example.shape;
  const share =
    Math.abs(shape.length - length) > length * NEAR ? 1 : distance(example.shape, shape) / length;
  // A program that accepts month 13 may print anything at all as its name.
  const opening = example.kinds.includes('date') ? (/^[^#@]*/.exec(example.shape)?.[0] ?? '') : '';
  const opensAlike = opening.length >= SHORTEST_OPENING && shape.startsWith(opening);
  return opensAlike ? Math.min(share, NEAR) : share;
}

/** Where the first line of a text may stop, if it is this example. */
function possibleEnds(text: string, lineEnd: number, { ending }: Example): number[] {
  const ends = [];
  for (let at = text.indexOf(ending); at >= 0 && at < lineEnd; at = text.indexOf(ending, at + 1)) {
    ends.push(at + ending.length);
  }
  return [...ends.slice(0, MOST_ENDS), lineEnd];
}

/** Of examples that are equally near, the earliest is taken. */
export function firstPiece(text: string, examples: Example[]): Piece {
  const line = text.slice(0, text.indexOf('\n') + 1 || undefined);
  const shapes = new Map([[line.length, shapeOf(line)]]);
  let piece: Piece = { text: line, shape: shapes.get(line.length) ?? '', kinds: [], match: 'none' };
  if (piece.shape === '') return { ...piece, match: 'exact' };

  let least = Infinity;
  for (const example of examples) {
    for (const end of possibleEnds(text, line.length, example)) {
      const shape = shapes.get(end) ?? shapeOf(text.slice(0, end));
      shapes.set(end, shape);
      const difference = differenceFrom(example, shape);
      if (difference > NEAR || difference >= least) continue;
      least = difference;
      const match = difference === 0 ? 'exact' : 'near';
      piece = { text: text.slice(0, end), shape, kinds: example.kinds, match };
      if (match === 'exact') return piece;
    }
  }
  return piece;
}

export function* piecesOf(output: string, examples: Example[]): Generator<Piece, undefined> {
  for (let offset = 0; offset < output.length;) {
    const piece = firstPiece(output.slice(offset, offset + LONGEST_PIECE), examples);
    offset += piece.text.length;
    yield piece;
  }
}

/** After a prompt or an error message, a program waits for its next answer. */
export const awaitsAnswer = ({ kinds }: { kinds: MessageKind[] }): boolean =>
  kinds.some((kind) => isPrompt(kind) || kind === 'refusal');
