import { entriesOf, newRecord, replay, type Definition, type Seating } from '@last-move/engine';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { startGame } from '../app/router.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Notice } from '../ui/Notice.tsx';

export function SetupForm({ game, initial }: { game: Definition; initial: Seating }): ReactNode {
  // A choice takes effect at once, since it can change what else is asked. Text waits for Start.
  const [setup, setSetup] = useState(initial);
  const [problem, setProblem] = useState({ name: '', message: '' });
  const entries = entriesOf(game, setup);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    let chosen = setup;
    for (const entry of entries.filter(({ choices }) => !choices)) {
      const input = event.currentTarget.elements.namedItem(entry.name) as HTMLInputElement;
      const verdict = entry.change(chosen, input.value);
      if (verdict.kind === 'refused') {
        input.focus();
        return setProblem({ name: entry.name, message: verdict.message });
      }
      chosen = verdict.value;
    }
    startGame(replay(game, newRecord(game, chosen)));
  }

  return (
    <form className="stack" onSubmit={submit}>
      {entries.map((entry) =>
        entry.choices ? (
          <Choices
            key={entry.name}
            legend={entry.label}
            choices={entry.choices}
            chosen={entry.text}
            onChoose={(value) => {
              const verdict = entry.change(setup, value);
              if (verdict.kind === 'accepted') setSetup(verdict.value);
            }}
          />
        ) : (
          <div className="field" key={entry.name}>
            <label className="field">
              {entry.label}
              <input
                name={entry.name}
                defaultValue={entry.text}
                inputMode={entry.isNumeric ? 'numeric' : undefined}
                autoComplete="off"
                aria-invalid={problem.name === entry.name}
              />
            </label>
            <Notice>{problem.name === entry.name ? problem.message : ''}</Notice>
          </div>
        ),
      )}
      <Button type="submit" isPrimary>
        Start
      </Button>
    </form>
  );
}
