import { describePosition, nameOf, whoseTurn, type Match } from '@last-move/engine';
import type { ReactNode } from 'react';

export function Status({ match }: { match: Match }): ReactNode {
  const { winner, seat } = match;
  return (
    <>
      <p className="position">{describePosition(match)}</p>
      <p className="turn" data-won={winner !== null}>
        <span className="token" data-seat={winner ?? seat} />
        {winner ? `${nameOf(match, winner)} won!` : whoseTurn(match)}
      </p>
    </>
  );
}
