import {
  hasComputer,
  newRecord,
  replay,
  withPlayerName,
  type BaseSetup,
  type Game,
  type Match,
} from '@last-move/engine';
import { formFieldsOf, formOf, type Form, type FormField } from '@last-move/play';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { ownName } from '../browser/saves.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Notice } from '../ui/Notice.tsx';

const NO_PROBLEM = { name: '', message: '' };

interface SetupFormProps {
  game: Game;
  initial: BaseSetup;
  /** Leaves some of the fields unasked. */
  asks?: (field: FormField) => boolean;
  action: string;
  onSubmit: (match: Match) => void;
  children?: ReactNode;
}

/** Fills in the names after a change of opponent. Two players get back those that they began with. */
function withNames(form: Form, initial: BaseSetup): Form {
  const ownNames = ownName() ? [ownName()] : initial.names.slice(0, 1);
  const names = hasComputer(form.setup) || hasComputer(initial) ? ownNames : initial.names;
  return { ...form, setup: { ...form.setup, names } };
}

export function SetupForm({
  game,
  initial,
  asks = () => true,
  action,
  onSubmit,
  children,
}: SetupFormProps): ReactNode {
  const [form, setForm] = useState(() => formOf(game, withPlayerName(initial, ownName())));
  // What was typed is kept apart from the form, since it may not be valid yet.
  const [typed, setTyped] = useState<Partial<Record<string, string>>>({});
  const [problem, setProblem] = useState(NO_PROBLEM);
  const fields = formFieldsOf(game, form).filter(asks);
  const textOf = (field: FormField): string => typed[field.name] ?? field.text;

  function change(field: FormField, text: string): void {
    const verdict = field.change(form, text);
    if (verdict.kind === 'accepted')
      setForm(field.name === 'opponent' ? withNames(verdict.value, initial) : verdict.value);
    if (!field.choices) setTyped({ ...typed, [field.name]: text });
    // A preset's values replace what was typed, but it has no names.
    else if (field.name === 'rules') setTyped({ name1: typed.name1, name2: typed.name2 });
    setProblem(NO_PROBLEM);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const { elements } = event.currentTarget;
    function refuse(name: string, message: string): void {
      (elements.namedItem(name) as HTMLElement | null)?.focus();
      setProblem({ name, message });
    }

    let filled = form;
    for (const field of fields.filter(({ choices }) => !choices)) {
      const verdict = field.change(filled, textOf(field));
      if (verdict.kind === 'refused') return refuse(field.name, verdict.message);
      filled = verdict.value;
    }
    const clash = game.checkSetup?.(filled.setup);
    if (clash) return refuse(clash.field, clash.message);
    onSubmit(replay(game, newRecord(game, filled.setup)));
  }

  return (
    <form className="stack" onSubmit={submit}>
      {fields.map((field) => (
        <div className="field" key={field.name}>
          {field.choices ? (
            <Choices
              legend={field.label}
              choices={field.choices}
              chosen={field.text}
              onChoose={(value) => change(field, value)}
            />
          ) : (
            <label className="field">
              <span>{field.label}</span>
              <input
                name={field.name}
                value={textOf(field)}
                onChange={({ target }) => change(field, target.value)}
                inputMode={field.isNumeric ? 'numeric' : undefined}
                autoComplete="off"
                aria-invalid={problem.name === field.name}
              />
            </label>
          )}
          {field.note && <p className="aside">{field.note}</p>}
          <Notice>{problem.name === field.name ? problem.message : ''}</Notice>
        </div>
      ))}
      {children}
      <Button type="submit" isPrimary isLarge>
        {action}
      </Button>
    </form>
  );
}
