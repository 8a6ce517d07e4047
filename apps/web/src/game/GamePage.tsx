import { capitalised, describeOpponent, scoreLine } from '@last-move/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { amendEntry, currentEntry } from '../app/history.ts';
import { useOtherTabs } from '../app/other-tabs.ts';
import { useSignal } from '../app/signal.ts';
import { drawingOf } from '../games/index.ts';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Commentary } from './Commentary.tsx';
import { Controls } from './Controls.tsx';
import { EventButton } from './EventButton.tsx';
import { GameDialogs, RulesDialog } from './GameDialogs.tsx';
import type { PacedTable } from './paced-table.ts';
import { Stage } from './Stage.tsx';
import { Status } from './Status.tsx';
import { thinkAhead } from './think-ahead.ts';

const LiveView = onDemand(async () => (await import('../live/LiveView.tsx')).LiveView);

interface GamePageProps {
  table: PacedTable;
  /** A puzzle has these in place of a game's title, score, dialogs and rematch. */
  puzzle?: { title: string; tally: string; tools: ReactNode; ending: ReactNode };
}

export function GamePage({ table, puzzle }: GamePageProps): ReactNode {
  const shown = useSignal(table.shown);
  const [showsChart, setShowsChart] = useState(currentEntry().showsChart ?? false);
  const { match, showsMap } = shown;
  const drawing = drawingOf(match.game);
  const play = { shown, send: table.send };

  useOtherTabs(table.recount);
  useEffect(() => thinkAhead(match.rules), [match.rules]);

  function toggleChart(): void {
    amendEntry({ showsChart: !showsChart });
    setShowsChart(!showsChart);
  }

  return (
    <Stage
      title={puzzle?.title ?? match.game.title}
      summary={match.game.words.summary(match.record.setup)}
      status={
        <>
          <Status match={match} />
          <p className="tally aside">
            <span className="score">{puzzle?.tally ?? scoreLine(match, shown.score)}</span>{' '}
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
      controls={<Controls play={play} ending={puzzle?.ending} />}
      tools={
        <>
          <EventButton icon="hint" play={play} event={{ type: 'HINT' }}>
            Hint
          </EventButton>
          <EventButton icon="undo" play={play} event={{ type: 'UNDO' }}>
            Undo
          </EventButton>
          <EventButton icon="redo" play={play} event={{ type: 'REDO' }}>
            Redo
          </EventButton>
          <Button
            icon="map"
            aria-pressed={showsMap}
            isUnavailable={!shown.can({ type: 'PEEK' })}
            onClick={table.toggleMap}
          >
            Map
          </Button>
          <RulesDialog match={match} />
          {puzzle?.tools ?? <GameDialogs match={shown.latest} />}
          <Button
            icon="chart"
            aria-label="Chart: the live statechart"
            aria-pressed={showsChart}
            onClick={toggleChart}
          >
            Chart
          </Button>
        </>
      }
      aside={showsChart && <LiveView history={table.history} />}
    />
  );
}
