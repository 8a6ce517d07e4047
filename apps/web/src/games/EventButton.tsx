import type { Offer } from '@last-move/play';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import type { Play } from './drawing.ts';

interface EventButtonProps extends ComponentProps<typeof Button> {
  play: Play;
  event: Offer;
}

/** Sends an event, and is available exactly when the chart can take it. */
export function EventButton({ play, event, ...props }: EventButtonProps): ReactNode {
  return (
    <Button
      isUnavailable={!play.view.can[event.type]}
      onClick={() => play.send(event)}
      {...props}
    />
  );
}
