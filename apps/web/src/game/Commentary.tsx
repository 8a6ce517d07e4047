import type { ReactNode } from 'react';
import type { Line } from './sitting.ts';

/** Moves, refusals and hints, for the eye and the screen reader alike. */
export function Commentary({ lines }: { lines: Line[] }): ReactNode {
  return (
    <div className="commentary" role="status" aria-atomic="false">
      {lines.map(({ key, text, about }) => (
        <p key={key} data-about={about}>
          {text}
        </p>
      ))}
    </div>
  );
}
