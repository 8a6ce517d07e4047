import {
  CHOICE_LABELS,
  MAX_TOSS,
  NIM_CHOICES,
  NIM_QUESTIONS,
  OPTIONS_ANSWER,
  OPTIONS_TITLE,
  range,
  toss,
  type GameEvent,
  type NimRecord,
} from '@last-move/engine';
import type { ReactNode } from 'react';
import { Skull } from '../art/Skull.tsx';
import { ReviewButton } from '../game/CoachBar.tsx';
import { Controls } from '../game/Controls.tsx';
import { TypedAnswer } from '../game/TypedAnswer.tsx';
import type { Shown } from '../game/connect.tsx';
import { Button } from '../ui/Button.tsx';

interface NimControlsProps {
  shown: Shown<NimRecord>;
  optionsOpen: boolean;
  send: (event: GameEvent) => void;
  onNewGame: () => void;
}

function Asking({ question, children }: { question: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="asking">
      <legend>{question}</legend>
      {children}
    </fieldset>
  );
}

function Toss({ shown: { view, isPausing }, optionsOpen, send }: NimControlsProps): ReactNode {
  const answer = (text: string): void => send({ type: 'ANSWER', text });
  return (
    <Asking question={NIM_QUESTIONS.toss}>
      <div className="row tosses">
        {range(1, MAX_TOSS).map((count) => (
          <Button
            key={count}
            isPrimary
            isUnavailable={isPausing || !view.legalMoves.includes(toss(count))}
            onClick={() => answer(`${count}`)}
          >
            <span>
              {range(1, count).map((skull) => (
                <Skull key={skull} />
              ))}
            </span>
            Toss {count}
          </Button>
        ))}
      </div>
      <div className="row">
        <TypedAnswer label="Or type" action="Toss" isWaiting={isPausing} onAnswer={answer} />
        <Button
          icon={optionsOpen ? 'options' : 'lock'}
          aria-label={optionsOpen ? undefined : 'Options (locked)'}
          onClick={() => answer(OPTIONS_ANSWER)}
        >
          Options
        </Button>
      </div>
    </Asking>
  );
}

function Question(
  props: NimControlsProps & { question: Shown<NimRecord>['view']['question'] },
): ReactNode {
  const { question, shown, send, onNewGame } = props;
  const answer = (text: string): void => send({ type: 'ANSWER', text });
  if (question === 'toss') return <Toss {...props} />;
  if (question === null) {
    return (
      <div className="row">
        <Button isPrimary onClick={onNewGame}>
          Play after all
        </Button>
        <ReviewButton view={shown.view} />
      </div>
    );
  }
  const isOption = question !== 'again';
  return (
    <Asking question={`${isOption ? `${OPTIONS_TITLE} ` : ''}${NIM_QUESTIONS[question]}`}>
      {question === 'skulls' ? (
        <TypedAnswer
          label="Skulls"
          example={`${shown.record.setup.skulls}`}
          action="Next"
          onAnswer={answer}
        />
      ) : (
        <div className="row choices-row">
          {NIM_CHOICES[question].map((choice) => (
            <Button key={choice} isPrimary onClick={() => answer(choice)}>
              {CHOICE_LABELS[choice]}
            </Button>
          ))}
        </div>
      )}
      {isOption ? (
        <Button onClick={() => send({ type: 'UNDO' })}>Cancel</Button>
      ) : (
        <ReviewButton view={shown.view} />
      )}
    </Asking>
  );
}

export function NimControls(props: NimControlsProps): ReactNode {
  // The chart may already be asking for a rematch, but his winning toss has yet to be seen.
  const question = props.shown.isPausing ? 'toss' : props.shown.view.question;
  return (
    <Controls question={question ?? 'none'}>
      <Question {...props} question={question} />
    </Controls>
  );
}
