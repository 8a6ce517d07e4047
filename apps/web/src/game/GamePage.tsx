import {
  describeLastTurn,
  describeOpponent,
  houseRulesOf,
  labelHelpOff,
  type Match,
} from '@last-move/engine';
import { capitalised } from '@last-move/engine/text';
import { ladderPlaceOf } from '@last-move/learning';
import { describeTakenBack, type PlayView } from '@last-move/play';
import { useAtom } from '@xstate/store-react';
import { useEffect, useState, type ReactNode } from 'react';
import { amendEntry, currentEntry } from '../browser/history.ts';
import { drawingOf } from '../games/index.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Notice } from '../ui/Notice.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Commentary } from './Commentary.tsx';
import { Controls } from './Controls.tsx';
import { GameDialogs } from './GameDialogs.tsx';
import { GameEnding } from './GameEnding.tsx';
import { SmallScore } from './Score.tsx';
import { Stage } from './Stage.tsx';
import { Status } from './Status.tsx';
import { thinkAhead } from './think-ahead.ts';
import { Tools } from './Tools.tsx';
import type { WatchedPlay } from './watched-play.ts';

const LiveView = onDemand(async () => (await import('../live/LiveView.tsx')).LiveView);
const NO_CHART = <Notice>The chart could not be shown. You can play on without it.</Notice>;

interface GamePageProps extends WatchedPlay {
  /** A puzzle has these in place of a game's own. */
  puzzle?: {
    title: string;
    subtitle: string;
    back: { href: string; label: string };
    ending: (match: Match) => ReactNode;
  };
}

function subtitleOf(match: Match): string {
  const place = ladderPlaceOf(match);
  const hasHouseRules = houseRulesOf(match.game, match.record.setup).length > 0;
  const parts = place
    ? [`Step ${place.number}`, place.step.name]
    : [capitalised(describeOpponent(match)), hasHouseRules && 'House rules'];
  return [...parts, labelHelpOff(match.record.setup)].filter(Boolean).join(' · ');
}

/** The last move or, before the first, the rules. */
function recapOf(match: Match): string {
  return describeLastTurn(match) || match.game.words.summary(match.record.setup);
}

/** Speaks up when a link differs from the player's saved copy of its game. */
function LinkNotice({ view, onKeep }: { view: PlayView; onKeep: () => void }): ReactNode {
  const words = describeTakenBack(view);
  return (
    words && (
      <div className="notice conflict row wrapping" role="alert">
        <p>{words}</p>
        {view.hasConflict && <Button onClick={onKeep}>Keep both</Button>}
      </div>
    )
  );
}

export function GamePage({ history, puzzle, ...running }: GamePageProps): ReactNode {
  const view = useAtom(running.view);
  const [showsChart, setShowsChart] = useState(currentEntry().showsChart ?? false);
  const [isTyping, setIsTyping] = useState(false);
  const { match, showsMap, lines, score } = view;
  const { scenery, Figure, Board } = drawingOf(match.game);
  // Asking for the map of a finished game uncovers its board again.
  const showsEnding = match.winner !== null && !(showsMap && lines.at(-1)?.fact.type === 'peeked');
  const play = { view, send: running.send };

  useEffect(() => thinkAhead(match.rules), [match.rules]);

  function toggleChart(): void {
    amendEntry({ showsChart: !showsChart });
    setShowsChart(!showsChart);
  }

  return (
    <>
      <LinkNotice view={view} onKeep={running.keepBoth} />
      <Stage
        title={puzzle?.title ?? match.game.title}
        subtitle={puzzle?.subtitle ?? subtitleOf(match)}
        back={puzzle?.back}
        badge={!puzzle && <SmallScore match={match} score={score} />}
        scenery={scenery}
        figure={<Figure match={match} play={play} />}
        status={<Status match={match} />}
        talk={<Commentary play={play} fallback={recapOf(match)} />}
        board={<Board match={match} showsMap={showsMap} play={play} />}
        controls={<Controls play={play} isTyping={isTyping} isOver={showsEnding} />}
        ending={showsEnding && (puzzle?.ending(match) ?? <GameEnding play={play} />)}
        tools={
          <Tools
            play={play}
            isPuzzle={puzzle !== undefined}
            showsChart={showsChart}
            onToggleChart={toggleChart}
            isTyping={isTyping}
            onToggleTyping={() => setIsTyping(!isTyping)}
          />
        }
        aside={
          showsChart && (
            <ErrorBoundary fallback={NO_CHART}>
              <LiveView history={history} />
            </ErrorBoundary>
          )
        }
      />
      <GameDialogs match={match} lines={lines} />
    </>
  );
}
