import type { Question } from '@last-move/engine';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Play } from '../games/drawing.ts';
import { EventButton } from '../games/EventButton.tsx';
import { TypedAnswer } from './TypedAnswer.tsx';
import './controls.css';

interface ChoiceButtonsProps {
  play: Play;
  question: Question;
  /** The choice that stands out. */
  primary?: string;
  children?: ReactNode;
}

export function ChoiceButtons({
  play,
  question,
  primary,
  children,
}: ChoiceButtonsProps): ReactNode {
  const { prompt, choices = [] } = question;
  return (
    <fieldset className="asking">
      <legend className={choices.length > 1 ? undefined : 'unseen'}>{prompt}</legend>
      <div className="row">
        {choices.map(({ value, label }) => (
          <EventButton
            key={value}
            isPrimary={value === primary}
            isLarge={value === primary}
            play={play}
            event={{ type: 'CHOOSE', choice: value }}
          >
            {label}
          </EventButton>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

/** Where the typed field is out of view, the board takes the focus. */
function focusControls(controls: HTMLElement | null): void {
  if (!controls) return;
  controls.querySelector<HTMLElement>('input, button')?.focus();
  if (!controls.contains(document.activeElement))
    document.querySelector<HTMLElement>('.stage-board [tabindex="0"]')?.focus();
}

/** Escape cancels a question that can be cancelled, unless it is meant for a dialog or a menu. */
function useEscapeToCancel(send: Play['send']): void {
  useEffect(() => {
    function onKeyDown({ key, isComposing }: KeyboardEvent): void {
      if (key !== 'Escape' || isComposing || document.querySelector('dialog[open]')) return;
      send({ type: 'CANCEL' });
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [send]);
}

interface ControlsProps {
  play: Play;
  /** The player has asked for the typed field, which a small screen otherwise leaves out. */
  isTyping: boolean;
  /** An ending has the controls. */
  isOver: boolean;
}

/** The typed field or the buttons for the standing question. */
export function Controls({ play, isTyping, isOver }: ControlsProps): ReactNode {
  const { match, can } = play.view;
  // During the story and the computer's pause nothing is asked, but the field stays.
  const question = play.view.question ?? match.game.moveQuestion;
  const isSideQuestion = can.CANCEL;
  const cancel = isSideQuestion && (
    <EventButton play={play} event={{ type: 'CANCEL' }}>
      Cancel
    </EventButton>
  );

  useEscapeToCancel(play.send);

  const box = useRef<HTMLDivElement>(null);
  const previous = useRef({ question, isTyping });
  useLayoutEffect(() => {
    const isNew = previous.current.question !== question;
    const isAskedFor = (isNew && isSideQuestion) || (isTyping && !previous.current.isTyping);
    previous.current = { question, isTyping };
    // A new question takes the focus, unless the focus is still of use where it is.
    if (isAskedFor || (isNew && document.activeElement === document.body))
      focusControls(box.current);
  }, [question, isSideQuestion, isTyping]);

  return (
    !isOver && (
      <div
        key={question.name}
        ref={box}
        className={isTyping || isSideQuestion ? 'controls' : 'controls if-room'}
      >
        {question.choices ? (
          <ChoiceButtons play={play} question={question}>
            {cancel}
          </ChoiceButtons>
        ) : (
          <TypedAnswer play={play} question={question}>
            {cancel}
          </TypedAnswer>
        )}
      </div>
    )
  );
}
