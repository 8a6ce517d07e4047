import { utf8 } from '@scure/base';
import type { Match } from '../rules/game.ts';
import { RecordError } from '../rules/record.ts';
import type { Move, Rules } from '../rules/rules.ts';
import { sameData } from '../rules/setup.ts';

// In a link, the moves are a run of pieces, each a letter and a number. A move has one or more.

const PIECE = /[a-z]\d+/g;

// Scores opens thousands of links, which have the same few moves.
const shortCodes = new Map<Move, string>();

/** `day 20` is `d20`, and `take 2 from 3` is `t2f3`. */
function shortCode(move: Move): string {
  const known = shortCodes.get(move);
  if (known !== undefined) return known;
  const code = move.replace(/([a-z])[a-z]* /g, '$1').replaceAll(' ', '');
  shortCodes.set(move, code);
  return code;
}

/** For a move that has no short code of its own: `x0`, and three digits for each of its bytes. */
function longCode(move: Move): string {
  return `x0${Array.from(utf8.decode(move), (byte) => `${byte}`.padStart(3, '0')).join('')}`;
}

/** If two legal moves share a short code, it means the first. */
function moveWithCode(code: string, legal: Move[]): Move | undefined {
  return (
    legal.find((move) => shortCode(move) === code) ??
    legal.find((move) => code.startsWith('x0') && longCode(move) === code)
  );
}

/** Reads pieces from `start` until they make a legal move, or can no longer make one. */
function readMove(pieces: string[], start: number, legal: Move[]): { move: Move; next: number } {
  let code = '';
  for (let next = start + 1; ; next++) {
    code += pieces[next - 1];
    const move = moveWithCode(code, legal);
    if (move !== undefined) return { move, next };
    const canGrow = next < pieces.length && legal.some((each) => shortCode(each).startsWith(code));
    if (!canGrow) return { move: code, next: Infinity };
  }
}

/** A code that means no legal move ends the list as it is, for the replay to refuse. */
export function decodeMoves(codes: string, rules: Rules): Move[] {
  const pieces = codes.match(PIECE) ?? [];
  const moves: Move[] = [];
  for (let start = 0, position = rules.start; start < pieces.length;) {
    const { move, next } = readMove(pieces, start, rules.legalMoves(position));
    moves.push(move);
    if (next < pieces.length) position = rules.play(position, move);
    start = next;
  }
  return moves;
}

/** Each move gets its short code, unless that would not read back as the same move. */
export function encodeMoves({ rules, turns, record }: Match): string {
  const codes = turns.map(({ move, from }) => {
    const code = shortCode(move);
    const pieces = code.match(PIECE) ?? [];
    const isWhole = pieces.length > 0 && pieces.join('') === code;
    return isWhole && readMove(pieces, 0, rules.legalMoves(from)).move === move
      ? code
      : longCode(move);
  });
  const text = codes.join('');
  // One move can be spelled like the long code of another.
  if (!text.includes('x0') || sameData(decodeMoves(text, rules), record.moves)) return text;
  throw new RecordError('A link cannot tell these moves apart. Make a file instead.');
}
