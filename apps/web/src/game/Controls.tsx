import type { Question } from '@last-move/engine';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { navigate, reviewAddress } from '../app/router.ts';
import type { Play } from '../games/drawing.ts';
import { drawingOf } from '../games/index.ts';
import { Button } from '../ui/Button.tsx';
import { EventButton } from './EventButton.tsx';
import { TypedAnswer } from './TypedAnswer.tsx';

/** What is left to offer a player who has said no to another game. */
const AFTER_ALL = { prompt: '', choices: [{ value: 'yes', label: 'Play after all' }] };

function Menu({
  play,
  question,
}: {
  play: Play;
  question: Pick<Question, 'prompt' | 'choices'>;
}): ReactNode {
  const { match, can } = play.shown;
  return (
    <fieldset className="asking">
      <legend>{question.prompt}</legend>
      <div className="row menu">
        {question.choices?.map(({ value, label }) => (
          <EventButton key={value} isPrimary play={play} event={{ type: 'CHOOSE', choice: value }}>
            {label}
          </EventButton>
        ))}
        {match.winner && can({ type: 'REVIEW' }) && (
          <Button onClick={() => navigate(reviewAddress(match))}>Review</Button>
        )}
        {can({ type: 'CANCEL' }) && (
          <EventButton play={play} event={{ type: 'CANCEL' }}>
            Cancel
          </EventButton>
        )}
      </div>
    </fieldset>
  );
}

/** The controls for the standing question. New ones take the focus, unless it is still of use. */
export function Controls({ play, ending }: { play: Play; ending?: ReactNode }): ReactNode {
  const { match, isPausing, can } = play.shown;
  const drawing = drawingOf(match.game);
  const isAside = can({ type: 'CANCEL' });
  // In the pause the chart may be asking for a rematch already, but the last move has yet to be seen.
  const question = isPausing ? match.game.moveQuestion : play.shown.question;

  const box = useRef<HTMLDivElement>(null);
  const previous = useRef(question);
  useLayoutEffect(() => {
    if (previous.current === question) return;
    previous.current = question;
    const focused = document.activeElement;
    const isIdle = focused === document.body || (match.winner && focused?.closest('.stage-board'));
    if (isIdle) box.current?.querySelector<HTMLElement>('input, button, a')?.focus();
  }, [question, match.winner]);

  return (
    <div className="controls" ref={box} key={question?.name}>
      {!question && ending ? (
        ending
      ) : !question || question.choices ? (
        <Menu play={play} question={question ?? AFTER_ALL} />
      ) : (
        <>
          {drawing.Moves && !isAside && <drawing.Moves {...play} />}
          <TypedAnswer play={play} {...drawing.typing(question, match)} />
        </>
      )}
    </div>
  );
}
