import {
  DAYS_RULES,
  GAME_TITLES,
  dateName,
  describeSetup,
  nameOf,
  positionOf,
  randomSeed,
  restarted,
  seatToMove,
  whoseTurn,
  winnerOf,
  type CalendarDate,
  type DaysRecord,
} from '@last-move/engine';
import { useCallback, useState, type ReactNode } from 'react';
import { startGame } from '../app/router.ts';
import { CoachBar, ReviewButton } from '../game/CoachBar.tsx';
import { Commentary } from '../game/Commentary.tsx';
import { connect, type ScreenProps } from '../game/connect.tsx';
import { Controls } from '../game/Controls.tsx';
import { GameLayout, Rules } from '../game/GameLayout.tsx';
import { ChartSwitch } from '../game/Watchable.tsx';
import { TypedAnswer } from '../game/TypedAnswer.tsx';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { YearBoard } from './YearBoard.tsx';
import './days.css';

const SetupDialog = onDemand(async () => (await import('./SetupDialog.tsx')).SetupDialog);

function Standing({ record }: { record: DaysRecord }): ReactNode {
  const winner = winnerOf(record);
  const seat = winner ?? seatToMove(record);
  return (
    <div className="days-standing">
      <p className="days-date">{dateName(positionOf(record))}</p>
      <p className="days-turn">
        <span className="token" data-seat={seat} />
        <span>{winner ? `${nameOf(record, seat)} won!` : whoseTurn(record, seat)}</span>
      </p>
    </div>
  );
}

function DaysScreen({ sitting, shown }: ScreenProps<DaysRecord>): ReactNode {
  const { view, record, isPausing, lines } = shown;
  const [showsMap, setShowsMap] = useState(false);
  const [isSettingUp, setIsSettingUp] = useState(false);
  const isOver = winnerOf(record) !== null;
  const answer = (text: string): void => sitting.send({ type: 'ANSWER', text });
  const pick = useCallback(
    (date: CalendarDate) => sitting.send({ type: 'ANSWER', text: dateName(date) }),
    [sitting],
  );

  return (
    <GameLayout title={GAME_TITLES.days} summary={describeSetup(record)} action={<ChartSwitch />}>
      <div className="days">
        <div className="days-status card" data-won={isOver}>
          <Standing record={record} />
          <Commentary lines={lines} />
        </div>
        <div className="days-actions">
          <Controls question={isOver ? 'again' : 'date'}>
            {isOver ? (
              <div className="row">
                <Button isPrimary onClick={() => startGame(restarted(record, randomSeed()))}>
                  Play again
                </Button>
                <ReviewButton view={view} />
              </div>
            ) : (
              <TypedAnswer
                label="Type a date"
                example="14 Jan"
                action="Move"
                isWaiting={isPausing}
                onAnswer={answer}
              />
            )}
          </Controls>
          <CoachBar
            view={view}
            send={sitting.send}
            isOnMove={!isOver && !isPausing}
            showsMap={showsMap}
            onShowMap={setShowsMap}
            onNewGame={() => setIsSettingUp(true)}
          />
        </div>
        <YearBoard record={record} showsMap={showsMap} onPick={pick} />
      </div>
      <Rules rules={DAYS_RULES} />
      {isSettingUp && <SetupDialog initial={record.setup} onClose={() => setIsSettingUp(false)} />}
    </GameLayout>
  );
}

export const DaysPage = connect(DaysScreen);
