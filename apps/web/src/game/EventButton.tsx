import type { GameEvent } from '@last-move/engine';
import type { ComponentProps, ReactNode } from 'react';
import type { Play } from '../games/drawing.ts';
import { Button } from '../ui/Button.tsx';

interface EventButtonProps extends ComponentProps<typeof Button> {
  play: Play;
  event: GameEvent;
}

/** Sends an event, and is available exactly when the chart can take it. */
export function EventButton({ play, event, ...props }: EventButtonProps): ReactNode {
  return (
    <Button isUnavailable={!play.shown.can(event)} onClick={() => play.send(event)} {...props} />
  );
}
