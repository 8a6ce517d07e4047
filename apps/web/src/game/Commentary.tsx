/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- it scrolls, so a keyboard must reach it */
import type { Line } from '@last-move/engine';
import { useLayoutEffect, useRef, type ReactNode } from 'react';

/** A key for each line that was ever told, so that a repeated refusal is announced again. */
const keys = new WeakMap<Line, number>();
let linesTold = 0;

function keyOf(line: Line): number {
  if (!keys.has(line)) keys.set(line, linesTold++);
  return keys.get(line) as number;
}

/** The stage is told how much room the newest paragraph needs, and it is scrolled to. */
function showNewest(box: HTMLElement): void {
  const newest = [...box.querySelectorAll<HTMLElement>('p:not(.unseen)')].at(-1);
  if (!newest) return;
  box.closest<HTMLElement>('.stage')?.style.setProperty('--newest', `${newest.offsetHeight + 8}px`);
  box.scrollTop = newest.offsetTop;
}

/** Moves, refusals and hints, for the eye and the screen reader alike. */
export function Commentary({ lines }: { lines: Line[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    showNewest(element);
    // Showing it can resize the box, which an observer may not do in its own turn.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => showNewest(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [lines]);

  return (
    <div
      ref={box}
      className="commentary"
      role="status"
      aria-atomic="false"
      aria-label="Commentary"
      tabIndex={0}
    >
      {lines.map((line) => (
        <p
          key={keyOf(line)}
          data-about={line.fact.type}
          // The eye has the turn above the board.
          className={line.fact.type === 'turn' && lines.length > 1 ? 'unseen' : undefined}
        >
          {line.text}
        </p>
      ))}
    </div>
  );
}
