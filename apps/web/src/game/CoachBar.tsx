import type { GameEvent, View } from '@last-move/engine';
import { useState, type ReactNode } from 'react';
import { navigate, reviewAddress } from '../app/router.ts';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';

const ShareDialog = onDemand(async () => (await import('./ShareDialog.tsx')).ShareDialog);

interface CoachBarProps {
  view: View;
  send: (event: GameEvent) => void;
  /** The player is being asked for a move, and has seen the position. */
  isOnMove: boolean;
  showsMap: boolean;
  onShowMap: (showsMap: boolean) => void;
  onNewGame: () => void;
}

export function CoachBar(props: CoachBarProps): ReactNode {
  const { view, send, isOnMove, showsMap, onShowMap, onNewGame } = props;
  const [isSharing, setIsSharing] = useState(false);

  function toggleMap(): void {
    if (!showsMap) send({ type: 'PEEK' });
    onShowMap(!showsMap);
  }

  return (
    <div className="coach-bar" role="group" aria-label="Coach and game">
      <Button icon="hint" isUnavailable={!isOnMove} onClick={() => send({ type: 'HINT' })}>
        Hint
      </Button>
      <Button icon="undo" isUnavailable={!view.canUndo} onClick={() => send({ type: 'UNDO' })}>
        Undo
      </Button>
      <Button icon="map" aria-pressed={showsMap} onClick={toggleMap}>
        Map
      </Button>
      <Button icon="share" onClick={() => setIsSharing(true)}>
        Share
      </Button>
      <Button icon="new" onClick={onNewGame}>
        New game
      </Button>
      {isSharing && <ShareDialog record={view.record} onClose={() => setIsSharing(false)} />}
    </div>
  );
}

export function ReviewButton({ view }: { view: View }): ReactNode {
  return (
    <Button icon="review" onClick={() => navigate(reviewAddress(view.record))}>
      Review
    </Button>
  );
}
