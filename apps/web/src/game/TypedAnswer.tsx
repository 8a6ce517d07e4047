import { useId, useState, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';

interface TypedAnswerProps {
  label: string;
  action: string;
  example?: string;
  isWaiting?: boolean;
  onAnswer: (text: string) => void;
}

/** Takes any text at all: judging it is the chart's job. */
export function TypedAnswer(props: TypedAnswerProps): ReactNode {
  const { label, action, example, isWaiting, onAnswer } = props;
  const [text, setText] = useState('');
  const id = useId();
  return (
    <form
      className="typed-answer"
      onSubmit={(event) => {
        event.preventDefault();
        if (isWaiting) return;
        onAnswer(text);
        setText('');
      }}
    >
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={text}
        placeholder={example}
        maxLength={100}
        autoComplete="off"
        autoCapitalize="off"
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit">{action}</Button>
    </form>
  );
}
