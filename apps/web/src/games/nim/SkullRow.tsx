import { range } from '@last-move/engine/text';
import type { Group } from '@last-move/engine/nim';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { Skull } from '../../art/Skull.tsx';
import { cellOf, linesFor } from './layout.ts';

/** What the map says of one skull: a pile that is safe to leave, or its group in the pairing. */
export type SkullMark = 'safe' | `${Group['kind']}${'' | ' last'}`;

interface SkullButtonProps {
  place: number;
  across: number;
  isLifted: boolean;
  isTabStop: boolean;
  mark: SkullMark | undefined;
  /** The place that it has just left, to fill a gap. */
  cameFrom: number | undefined;
}

function styleAt(place: number, across: number, cameFrom = place): CSSProperties {
  const [{ column, line }, from] = [cellOf(place, across), cellOf(cameFrom, across)];
  return {
    gridArea: `${line + 1} / ${column + 1}`,
    '--from': `${(from.column - column) * 100}% ${(from.line - line) * 100}%`,
  } as CSSProperties;
}

const SkullButton = memo(function SkullButton(props: SkullButtonProps): ReactNode {
  const { place, across, isLifted, isTabStop, mark, cameFrom } = props;
  return (
    <button
      className={cameFrom ? 'skull-place sliding' : 'skull-place'}
      style={styleAt(place, across, cameFrom)}
      value={place}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={`Skull ${place}`}
      aria-pressed={isLifted}
      data-mark={mark}
    >
      {/* Browsers animate a span off the main thread, but not an svg. */}
      <span>
        <Skull />
      </span>
    </button>
  );
});

/** Tells the style sheet how far the skull has to fly. */
function aimAtCauldron(skull: HTMLElement | null): void {
  const broth = skull?.closest('.stage')?.querySelector('.broth');
  if (!skull || !broth) return;
  const [from, to] = [skull.getBoundingClientRect(), broth.getBoundingClientRect()];
  skull.style.setProperty('--x', `${to.x + to.width / 2 - from.x - from.width / 2}px`);
  skull.style.setProperty('--y', `${to.y + to.height / 2 - from.y - from.height / 2}px`);
}

interface SkullRowProps {
  /** Left out for a single pile. */
  number: number | undefined;
  label: string;
  across: number;
  atStart: number;
  left: number;
  lifted: number[];
  /** The places of the skulls that are on their way to the cauldron. */
  tossed: number[];
  marks: (SkullMark | undefined)[];
  hasTabStop: boolean;
  /** A tap on the row that hits no skull has no place. */
  onTap: (place: number | undefined) => void;
}

export function SkullRow(props: SkullRowProps): ReactNode {
  const { number, label, across, atStart, left, lifted, tossed, marks, hasTabStop, onTap } = props;
  // The skulls at the end of the row slide into the gaps that a toss has left.
  const gaps = tossed.filter((place) => place <= left);
  const fillers = range(left + 1, left + tossed.length).filter((place) => !tossed.includes(place));
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/click-events-have-key-events -- the clicks come from its buttons
    <div
      className="skull-row"
      role="group"
      aria-label={label}
      data-number={number}
      style={{ '--lines': linesFor(atStart, across) } as CSSProperties}
      onClick={({ target }) => {
        const skull = (target as Element).closest('button');
        onTap(skull ? Number(skull.value) : undefined);
      }}
    >
      {range(1, left).map((place) => (
        <SkullButton
          key={place}
          place={place}
          across={across}
          isLifted={lifted.includes(place)}
          isTabStop={hasTabStop && place === left}
          mark={marks[place - 1]}
          cameFrom={fillers[gaps.indexOf(place)]}
        />
      ))}
      {range(left + 1, atStart).map((place) => (
        <span key={place} className="empty-place" style={styleAt(place, across)} />
      ))}
      {tossed.map((place, index) => (
        <span
          key={`${left} ${place}`}
          ref={aimAtCauldron}
          className="flying"
          style={{
            ...styleAt(place, across),
            animationDelay: `${(index * 180) / tossed.length}ms`,
          }}
        >
          <span>
            <Skull />
          </span>
        </span>
      ))}
    </div>
  );
}
