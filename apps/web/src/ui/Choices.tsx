import type { Choice } from '@last-move/engine';
import type { ReactNode } from 'react';

interface ChoicesProps {
  legend: string;
  choices: readonly Choice[];
  chosen: string;
  onChoose: (value: string) => void;
}

export function Choices({ legend, choices, chosen, onChoose }: ChoicesProps): ReactNode {
  return (
    <fieldset className="choices">
      <legend>{legend}</legend>
      {choices.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={legend}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
