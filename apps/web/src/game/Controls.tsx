import type { Question } from '@last-move/engine';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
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

interface ControlsProps {
  play: Play;
  /** The player has asked for the typed field, which a small screen otherwise leaves out. */
  isTyping: boolean;
  /** The field is wanted beside the statechart too, but does not take the focus for that. */
  showsChart: boolean;
  /** An ending has the controls. */
  isOver: boolean;
}

/** The typed field or the buttons for the standing question. */
export function Controls({ play, isTyping, showsChart, isOver }: ControlsProps): ReactNode {
  const { match, can } = play.view;
  // During the story and the computer's pause nothing is asked, but the field stays.
  const question = play.view.question ?? match.game.moveQuestion;
  const isSideQuestion = can({ type: 'CANCEL' });
  const cancel = isSideQuestion && (
    <EventButton play={play} event={{ type: 'CANCEL' }}>
      Cancel
    </EventButton>
  );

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
        className={isTyping || showsChart || isSideQuestion ? 'controls' : 'controls if-room'}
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
