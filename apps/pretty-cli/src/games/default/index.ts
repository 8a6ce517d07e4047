import { describePosition, whoseTurn } from '@last-move/engine';
import { sayLines } from '../../screen/lines.ts';
import type { Drawing } from '../drawing.ts';

/** For a game that has no drawing of its own: its position in words, and its legal moves. */
export const defaultDrawing: Drawing = {
  tip: () => 'Type a move as it is written in the list of legal moves.',
  show(screen, { facts, lines }, match) {
    sayLines(screen, lines);
    if (!facts.some(({ type }) => type === 'turn')) return;
    const position = describePosition(match);
    screen.say(`Position:${position.includes('\n') ? '\n' : ' '}${position}`);
    screen.say(`Legal moves: ${match.legalMoves.join('; ')}`);
  },
  prompt: ({ prompt }, match) => (match.winner ? prompt : `${whoseTurn(match)}. ${prompt}`),
};
