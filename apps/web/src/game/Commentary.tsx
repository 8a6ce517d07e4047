/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- it scrolls, so a keyboard must reach it */
import type { Line } from '@last-move/play';
import { useRef, useState, type ReactNode } from 'react';
import type { Play } from '../games/drawing.ts';
import { Button } from '../ui/Button.tsx';
import { useSkipping } from './skip-story.ts';
import './commentary.css';

/** A key for each line that was ever told, so that a repeated refusal is announced again. */
const keys = new WeakMap<Line, number>();
let linesTold = 0;

function keyOf(line: Line): number {
  if (!keys.has(line)) keys.set(line, linesTold++);
  return keys.get(line) as number;
}

interface CommentaryProps {
  play: Play;
  /** Shown while there is nothing to say. */
  fallback: string;
}

/** A screen reader hears every line. The eye is shown the newest, or the story's next paragraph. */
export function Commentary({ play, fallback }: CommentaryProps): ReactNode {
  const { lines, can } = play.view;
  const isTellingStory = can.BEGIN;
  const story = isTellingStory
    ? lines.filter(({ fact }) => fact.type === 'started' && fact.origin === 'opened')
    : [];
  const [page, setPage] = useState(0);
  // The eye has the turn in the headline.
  const shown = story[page] ?? lines.findLast(({ fact }) => fact.type !== 'turn');

  const box = useRef<HTMLDivElement>(null);
  useSkipping(isTellingStory, () => play.send({ type: 'BEGIN' }));

  function turnTo(next: number): void {
    if (next < story.length) return setPage(next);
    // The button is about to go, so the focus needs somewhere to stay.
    box.current?.focus();
    play.send({ type: 'BEGIN' });
  }

  return (
    <>
      <div ref={box} className="talk" role="group" aria-label="Commentary" tabIndex={0}>
        <div className="commentary" role="status" aria-atomic="false">
          {lines.map((line) => (
            <p
              key={keyOf(line)}
              data-about={line.fact.type}
              className={line === shown ? undefined : 'unseen'}
            >
              {line.text}
            </p>
          ))}
        </div>
        {!shown && <p>{fallback}</p>}
      </div>
      {isTellingStory && (
        <div className="story-buttons">
          <Button isQuiet onClick={() => turnTo(story.length)}>
            Skip the story
          </Button>
          <Button isQuiet icon="next" onClick={() => turnTo(page + 1)}>
            Go on
          </Button>
        </div>
      )}
    </>
  );
}
