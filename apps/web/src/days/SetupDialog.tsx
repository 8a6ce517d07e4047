import {
  LEVELS,
  MAX_NAME_LENGTH,
  SIDES,
  dateName,
  explainDaysRefusal,
  judgeStart,
  newDaysRecord,
  randomSeed,
  type DaysSetup,
} from '@last-move/engine';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { startGame } from '../app/router.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';

export function SetupDialog({
  initial,
  onClose,
}: {
  initial: DaysSetup;
  onClose: () => void;
}): ReactNode {
  const [setup, setSetup] = useState(initial);
  const [start, setStart] = useState(dateName(initial.start));
  const [problem, setProblem] = useState('');
  const change = (part: Partial<DaysSetup>): void => setSetup({ ...setup, ...part });
  const nameLabels =
    setup.opponent === 'human' ? ["Player 1's name", "Player 2's name"] : ['Your name'];
  const names = nameLabels.map((_, index) => setup.names[index] ?? '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const verdict = judgeStart(start);
    if (verdict.kind === 'refused') return setProblem(explainDaysRefusal(verdict.refusal));
    const given = names.some((name) => name.trim()) ? names : [];
    startGame(newDaysRecord({ ...setup, start: verdict.date, names: given }, randomSeed()));
  }

  return (
    <Dialog title="New game" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="field">
          Start date
          <input
            value={start}
            aria-invalid={problem !== ''}
            onChange={(event) => setStart(event.target.value)}
          />
        </label>
        {problem && (
          <p className="notice" role="alert">
            {problem}
          </p>
        )}
        <Choices
          legend="Opponent"
          values={SIDES}
          chosen={setup.opponent}
          onChoose={(opponent) => change({ opponent })}
        />
        {setup.opponent === 'computer' && (
          <>
            <Choices
              legend="Level"
              values={LEVELS}
              chosen={setup.level}
              onChoose={(level) => change({ level })}
            />
            <Choices
              legend="Who goes first"
              values={SIDES}
              chosen={setup.first}
              onChoose={(first) => change({ first })}
            />
          </>
        )}
        {nameLabels.map((label, index) => (
          <label className="field" key={label}>
            {label}
            <input
              value={names[index]}
              maxLength={MAX_NAME_LENGTH}
              placeholder="Optional"
              onChange={(event) => change({ names: names.with(index, event.target.value) })}
            />
          </label>
        ))}
        <Button type="submit" isPrimary>
          Start
        </Button>
      </form>
    </Dialog>
  );
}
