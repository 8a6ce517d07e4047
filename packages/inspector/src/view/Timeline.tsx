import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_STEPS } from '../trace/recorder.ts';
import { Button } from './Button.tsx';
import { describeEvent } from './Caption.tsx';
import { describeTransition, describeTriggers, type Moment } from './moments.ts';

interface TimelineProps {
  moments: Moment[];
  shown: Moment;
  isLive: boolean;
  /** Undefined goes back to following the actor. */
  onShow: (moment: Moment | undefined) => void;
}

export function Timeline({ moments, shown, isLive, onShow }: TimelineProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const place = moments.indexOf(shown);
  const [earlier, later] = [moments[place - 1], moments[place + 1]];

  const byEvent = new Map(moments.map(({ step }) => [step, [] as Moment[]]));
  for (const moment of moments) byEvent.get(moment.step)?.push(moment);

  useEffect(() => {
    // `scrollIntoView` would scroll the page too, away from the board.
    const row = document.getElementById(shown.id);
    const box = list.current;
    if (row && box) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [shown.id]);

  function onKeyDown(event: KeyboardEvent): void {
    const keys = { ArrowUp: earlier ?? shown, ArrowDown: later, Home: moments[0], End: undefined };
    if (!Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    onShow(keys[event.key as keyof typeof keys]);
  }

  return (
    <section className="timeline">
      <div className="row">
        <h2>Timeline</h2>
        <Button
          aria-label="Step back"
          aria-disabled={!earlier || undefined}
          onClick={() => onShow(earlier ?? shown)}
        >
          ←
        </Button>
        <Button
          aria-label="Step forward"
          aria-disabled={!later || undefined}
          onClick={() => onShow(later)}
        >
          →
        </Button>
        <Button aria-pressed={isLive} onClick={() => onShow(undefined)}>
          Live
        </Button>
      </div>
      <div
        ref={list}
        className="moments card"
        role="listbox"
        aria-label={`The latest ${MAX_STEPS} events and their microsteps`}
        aria-activedescendant={shown.id}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={({ target }) => {
          const row = (target as HTMLElement).closest('[role=option]');
          if (row) onShow(moments.find(({ id }) => id === row.id));
        }}
      >
        {[...byEvent].map(([step, itsMoments]) => (
          <div key={step.id} role="group" aria-label={describeEvent(step)}>
            <p aria-hidden="true">{describeEvent(step)}</p>
            {itsMoments.map((moment) => (
              <div
                key={moment.id}
                id={moment.id}
                role="option"
                aria-selected={moment.id === shown.id}
              >
                <span>{describeTransition(moment)}</span>{' '}
                {describeTriggers(moment) !== step.event.type && (
                  <small>{describeTriggers(moment)}</small>
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
