import { ladderOf } from '@last-move/learning';
import type { ReactNode } from 'react';
import type { IconName } from '../art/Icon.tsx';
import { showDialog } from '../browser/history.ts';
import { reviewAddress } from '../browser/navigation.ts';
import type { Play } from '../games/drawing.ts';
import { EventButton } from '../games/EventButton.tsx';
import { drawingOf } from '../games/index.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { ladderAddress } from './ladder.ts';

interface ToolsProps {
  play: Play;
  /** A puzzle cannot be shared or set up anew. */
  isPuzzle: boolean;
  showsChart: boolean;
  onToggleChart: () => void;
  isTyping: boolean;
  onToggleTyping: () => void;
}

function DialogButton({ icon, title }: { icon: IconName; title: string }): ReactNode {
  return (
    <Button isQuiet icon={icon} onClick={() => showDialog(title)}>
      {title}
    </Button>
  );
}

/** Undo and Hint are in view, and so is Chart where there is room. The rest are under More. */
export function Tools(props: ToolsProps): ReactNode {
  const { play, isPuzzle, showsChart, onToggleChart, isTyping, onToggleTyping } = props;
  const { match, showsMap, can } = play.view;
  const ladder = ladderOf(match.game.name);
  const chartButton = (className: string): ReactNode => (
    <Button
      isQuiet
      className={className}
      icon="chart"
      aria-label="Chart: the live statechart"
      aria-pressed={showsChart}
      onClick={onToggleChart}
    >
      Chart
    </Button>
  );

  return (
    <>
      {!match.winner && (
        <EventButton isQuiet icon="undo" play={play} event={{ type: 'UNDO' }}>
          Undo
        </EventButton>
      )}
      {match.winner && can.REVIEW ? (
        <LinkButton isQuiet icon="list" href={reviewAddress(match)}>
          Review
        </LinkButton>
      ) : (
        <EventButton isQuiet icon="hint" play={play} event={{ type: 'HINT' }}>
          Hint
        </EventButton>
      )}
      {chartButton(showsChart ? '' : 'if-room')}
      <Menu>
        {!isPuzzle && <DialogButton icon="new" title="New game" />}
        {can.OPTIONS && (
          <EventButton isQuiet icon="options" play={play} event={{ type: 'OPTIONS' }}>
            Options
          </EventButton>
        )}
        <EventButton isQuiet icon="redo" play={play} event={{ type: 'REDO' }}>
          Redo
        </EventButton>
        {drawingOf(match.game).hasMap && (
          <EventButton
            isQuiet
            icon="map"
            aria-pressed={showsMap}
            play={play}
            event={{ type: showsMap ? 'HIDE_MAP' : 'PEEK' }}
          >
            Map
          </EventButton>
        )}
        <DialogButton icon="rules" title="Rules" />
        <DialogButton icon="speech" title="Messages" />
        {!isPuzzle && <DialogButton icon="share" title="Share" />}
        {ladder && !isPuzzle && (
          <LinkButton
            isQuiet
            icon="ladder"
            href={ladderAddress(ladder, match.record.setup.without)}
          >
            Ladder
          </LinkButton>
        )}
        {!match.winner && (
          <Button
            isQuiet
            className="if-no-room"
            icon="keyboard"
            aria-pressed={isTyping}
            onClick={onToggleTyping}
          >
            Type a move
          </Button>
        )}
        {!showsChart && chartButton('if-no-room')}
      </Menu>
    </>
  );
}
