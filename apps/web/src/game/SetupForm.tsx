import {
  entriesOf,
  formOf,
  type Match,
  underName,
  newRecord,
  replay,
  type Definition,
  type Entry,
  type Seating,
} from '@last-move/engine';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { ownName } from '../app/saves.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Notice } from '../ui/Notice.tsx';

const NO_PROBLEM = { name: '', message: '' };

interface SetupFormProps {
  game: Definition;
  initial: Seating;
  /** Leaves some of the entries unasked. */
  asks?: (entry: Entry) => boolean;
  action: string;
  onSubmit: (match: Match) => void;
  children?: ReactNode;
}

export function SetupForm({
  game,
  initial,
  asks = () => true,
  action,
  onSubmit,
  children,
}: SetupFormProps): ReactNode {
  // A choice takes effect at once, since it can change what else is asked. Text waits for Start.
  const [form, setForm] = useState(() => formOf(game, underName(initial, ownName())));
  const [problem, setProblem] = useState(NO_PROBLEM);
  const entries = entriesOf(game, form).filter(asks);

  function choose(entry: Entry, value: string): void {
    const verdict = entry.change(form, value);
    if (verdict.kind === 'accepted')
      setForm(
        entry.name === 'opponent'
          ? { ...verdict.value, setup: underName(verdict.value.setup, ownName()) }
          : verdict.value,
      );
    setProblem(NO_PROBLEM);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const { elements } = event.currentTarget;
    const inputOf = (name: string): HTMLInputElement =>
      elements.namedItem(name) as HTMLInputElement;
    function refuse(name: string, message: string): void {
      inputOf(name).focus();
      setProblem({ name, message });
    }

    let filled = form;
    for (const entry of entries.filter(({ choices }) => !choices)) {
      const verdict = entry.change(filled, inputOf(entry.name).value);
      if (verdict.kind === 'refused') return refuse(entry.name, verdict.message);
      filled = verdict.value;
    }
    const refusal = game.checkSetup?.(filled.setup);
    if (refusal) return refuse(refusal.reason, refusal.message);
    onSubmit(replay(game, newRecord(game, filled.setup)));
  }

  return (
    <form className="stack" onSubmit={submit}>
      {entries.map((entry) => (
        <div className="field" key={entry.name}>
          {entry.choices ? (
            <Choices
              legend={entry.label}
              choices={entry.choices}
              chosen={entry.text}
              onChoose={(value) => choose(entry, value)}
            />
          ) : (
            <label className="field">
              {entry.label}
              <input
                // A preset's new value replaces what was typed.
                key={entry.text}
                name={entry.name}
                defaultValue={entry.text}
                inputMode={entry.isNumeric ? 'numeric' : undefined}
                autoComplete="off"
                aria-invalid={problem.name === entry.name}
              />
            </label>
          )}
          {entry.note && <p className="aside">{entry.note}</p>}
          <Notice>{problem.name === entry.name ? problem.message : ''}</Notice>
        </div>
      ))}
      {children}
      <Button type="submit" isPrimary>
        {action}
      </Button>
    </form>
  );
}
