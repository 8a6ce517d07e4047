import type { Question } from '@last-move/engine';
import { useId, useState, type ReactNode, type SubmitEvent } from 'react';
import type { Play } from '../games/drawing.ts';
import { drawingOf } from '../games/index.ts';
import { Button } from '../ui/Button.tsx';

interface TypedAnswerProps {
  play: Play;
  question: Question;
  children: ReactNode;
}

/** Takes any text at all: judging it is the chart's job. */
export function TypedAnswer({ play, question, children }: TypedAnswerProps): ReactNode {
  const { match, isPausing } = play.view;
  const { action, example, blank = '', isNumeric } = drawingOf(match.game).typing(question, match);
  const [text, setText] = useState('');
  const [wasEarly, setWasEarly] = useState(false);
  const id = useId();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setWasEarly(isPausing);
    if (!play.view.question) return;
    setText('');
    play.send({ type: 'ANSWER', text: text || blank });
  }

  return (
    <form className="typed-answer" onSubmit={submit}>
      <label htmlFor={id}>{question.prompt}</label>
      <input
        id={id}
        value={text}
        placeholder={example}
        inputMode={isNumeric ? 'numeric' : undefined}
        maxLength={100}
        autoComplete="off"
        autoCapitalize="off"
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit">{action}</Button>
      {children}
      {wasEarly && text && (
        <p role="alert">{`${match.game.words.computer} had yet to move, so that was not played. Send it again, or change it.`}</p>
      )}
    </form>
  );
}
