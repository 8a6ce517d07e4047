import type { ReactNode } from 'react';
import type { SkullMark } from './SkullRow.tsx';

const MEANINGS = {
  safe: 'Safe to leave',
  toss: 'Toss these',
  paired: 'Paired',
  single: 'Odd ones',
  aside: 'Set aside',
};

/** Explains each kind of mark that the map has put on the skulls. */
export function MapKey({ marks }: { marks: (SkullMark | undefined)[] }): ReactNode {
  return Object.entries(MEANINGS)
    .filter(([kind]) => marks.some((mark) => mark?.startsWith(kind)))
    .map(([kind, meaning]) => (
      <span key={kind} className="map-key">
        <i data-kind={kind} /> <span>{meaning}</span>
      </span>
    ));
}
