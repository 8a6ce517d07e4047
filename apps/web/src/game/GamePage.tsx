import { capitalised, describeOpponent, scoreLine } from '@last-move/engine';
import type { ReactNode } from 'react';
import { createSignal, useSignal } from '../app/signal.ts';
import { drawingOf } from '../games/index.ts';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Commentary } from './Commentary.tsx';
import { Controls } from './Controls.tsx';
import { EventButton } from './EventButton.tsx';
import { GameDialogs } from './GameDialogs.tsx';
import type { PacedTable } from './paced-table.ts';
import { Stage } from './Stage.tsx';
import { Status } from './Status.tsx';

const LiveView = onDemand(async () => (await import('../live/LiveView.tsx')).LiveView);

/** Outlives each game, so that the chart stays open for the next. */
const isWatching = createSignal(false);

export function GamePage({ table }: { table: PacedTable }): ReactNode {
  const shown = useSignal(table.shown);
  const showsChart = useSignal(isWatching);
  const { match, showsMap } = shown;
  const drawing = drawingOf(table.game);
  const play = { shown, send: table.send };

  return (
    <Stage
      title={table.game.title}
      summary={match.game.words.summary(match.record.setup)}
      status={
        <>
          <Status match={match} />
          <p className="tally aside">
            <span className="score">{scoreLine(match, shown.score)}</span>{' '}
            <span>{capitalised(describeOpponent(match))}</span>
          </p>
        </>
      }
      board={<drawing.Board match={match} showsMap={showsMap} play={play} />}
      talk={
        <>
          <Commentary lines={shown.lines} />
          <p className="rules-at-hand aside">
            {match.game.words.rules(match.record.setup).join(' ')}
          </p>
        </>
      }
      controls={<Controls {...play} />}
      tools={
        <>
          <EventButton icon="hint" play={play} event={{ type: 'HINT' }}>
            Hint
          </EventButton>
          <EventButton icon="undo" play={play} event={{ type: 'UNDO' }}>
            Undo
          </EventButton>
          <Button icon="map" aria-pressed={showsMap} onClick={table.toggleMap}>
            Map
          </Button>
          <GameDialogs match={match} />
          <Button
            icon="chart"
            aria-label="Statechart"
            aria-pressed={showsChart}
            onClick={() => isWatching.set(!showsChart)}
          >
            Chart
          </Button>
        </>
      }
      aside={showsChart && <LiveView history={table.history} />}
    />
  );
}
