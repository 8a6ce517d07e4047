import {
  GAME_TITLES,
  NIM_RULES,
  describeSetup,
  nimStory,
  optionsOpen,
  randomSeed,
  restarted,
  scoreAfter,
  scoreLine,
  type NimRecord,
} from '@last-move/engine';
import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { startGame } from '../app/router.ts';
import { CoachBar } from '../game/CoachBar.tsx';
import { Commentary } from '../game/Commentary.tsx';
import { connect, type ScreenProps } from '../game/connect.tsx';
import { GameLayout, Rules } from '../game/GameLayout.tsx';
import { ChartSwitch } from '../game/Watchable.tsx';
import { Hall } from './Hall.tsx';
import { NimControls } from './NimControls.tsx';
import type { NimSitting } from './sitting.ts';
import './nim.css';

function NimScreen({ sitting, shown }: ScreenProps<NimRecord, NimSitting>): ReactNode {
  const { view, record, isPausing, lines } = shown;
  const earlierScore = useSelector(sitting.actor, ({ context }) => context.earlierScore);
  // The map is help, so each new game on this page starts without it.
  const game = `${view.origin} ${record.seed}`;
  const [mappedGame, setMappedGame] = useState<string>();
  const showsMap = mappedGame === game;
  const newGame = (): void => startGame(restarted(record, randomSeed()));
  const score = scoreLine(scoreAfter(earlierScore, record));
  const passingMood = view.refusal ? 'cross' : undefined;

  return (
    <GameLayout title={GAME_TITLES.nim} summary={describeSetup(record)} action={<ChartSwitch />}>
      <div className="nim">
        <Hall record={record} showsMap={showsMap} mood={isPausing ? 'thinking' : passingMood}>
          {/* A new element for a new score, whose width then counts as no layout shift. */}
          <p className="plaque score" key={score}>
            {score}
          </p>
        </Hall>
        <div className="nim-talk card">
          <Commentary lines={lines} />
          <NimControls
            shown={shown}
            optionsOpen={optionsOpen(view)}
            send={sitting.send}
            onNewGame={newGame}
          />
        </div>
        <CoachBar
          view={view}
          send={sitting.send}
          isOnMove={view.question === 'toss' && !isPausing}
          showsMap={showsMap}
          onShowMap={(shows) => setMappedGame(shows ? game : undefined)}
          onNewGame={newGame}
        />
      </div>
      <div className="columns">
        <section className="prose">
          <h2>The story</h2>
          {nimStory(record).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
        <Rules rules={NIM_RULES} />
      </div>
    </GameLayout>
  );
}

export const NimPage = connect(NimScreen);
