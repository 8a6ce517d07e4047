import type { ReactNode } from 'react';
import type { Trace, WatchedActor } from '../trace/recorder.ts';
import { Button } from './Button.tsx';

interface ActorsProps {
  trace: Trace;
  shown: WatchedActor;
  /** Each actor's status is given as it was at this step. */
  until: number;
  onShow: (actor: WatchedActor) => void;
}

/** Every actor, each after its parent. */
export function Actors({ trace: { actors, steps }, shown, until, onShow }: ActorsProps): ReactNode {
  const statuses = new Map(
    steps
      .filter(({ id }) => id <= until)
      .map((step) => [step.actorId, step.microsteps.at(-1)?.status]),
  );
  const ids = new Set(actors.map(({ id }) => id));
  const withChildren = (actor: WatchedActor): WatchedActor[] => [
    actor,
    ...actors.filter(({ parentId }) => parentId === actor.id).flatMap(withChildren),
  ];
  const listed = actors.filter(({ parentId = '' }) => !ids.has(parentId)).flatMap(withChildren);
  return (
    <div className="actors row wrapping" role="group" aria-label="Actors">
      {listed.map((actor) => (
        <Button key={actor.id} aria-pressed={actor === shown} onClick={() => onShow(actor)}>
          {actor.parentId && '↳ '}
          {actor.name}
          {statuses.get(actor.id) !== 'active' && (
            <small> {statuses.get(actor.id) ?? 'later'}</small>
          )}
        </Button>
      ))}
    </div>
  );
}
