import { computerHasWon, describePosition } from '@last-move/engine';
import type { CSSProperties, ReactNode } from 'react';
import { Skull } from '../../art/Skull.tsx';
import { Star } from '../../art/Star.tsx';
import { ArrowGroup } from '../../ui/ArrowGroup.tsx';
import type { BoardProps, Drawing } from '../drawing.ts';
import './plain.css';

function PlainBoard({ match, play }: BoardProps): ReactNode {
  const { game, rules, position, legalMoves, turns } = match;
  const words = describePosition(match);
  const lines = words.split('\n');
  const size = {
    '--rows': lines.length,
    '--columns': Math.max(...lines.map(({ length }) => length)),
  };
  return (
    <div className="plain-board">
      <p className="card" key={turns.length}>
        {lines.length > 1 ? <samp style={size as CSSProperties}>{words}</samp> : words}
      </p>
      {play && (
        <ArrowGroup
          className="tray"
          role="group"
          aria-label="Moves. Arrow keys choose one."
          home={`${turns.length}`}
        >
          {legalMoves.map((move, index) => (
            <button
              key={move}
              className="key"
              tabIndex={index === 0 ? 0 : -1}
              aria-disabled={!play.view.can.MOVE || undefined}
              onClick={() => play.send({ type: 'MOVE', move })}
            >
              {game.words.order(move, rules.play(position, move))}
            </button>
          ))}
        </ArrowGroup>
      )}
    </div>
  );
}

/** For a game with no drawing of its own: its position in words, and its moves as buttons. */
export const plainDrawing: Drawing = {
  scenery: 'hills',
  Figure: () => <Star />,
  Board: PlainBoard,
  Finale: ({ match }) => (computerHasWon(match) ? <Skull /> : <Star />),
  hasMap: false,
  typing: (_, { legalMoves: [example] }) => ({ action: 'Move', example }),
};
