import { CHOICE_LABELS } from '@last-move/engine';
import type { ReactNode } from 'react';

interface ChoicesProps<Value> {
  legend: string;
  values: readonly Value[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

export function Choices<Value extends keyof typeof CHOICE_LABELS>(
  props: ChoicesProps<Value>,
): ReactNode {
  const { legend, values, chosen, onChoose } = props;
  return (
    <fieldset className="choices">
      <legend>{legend}</legend>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={legend}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {CHOICE_LABELS[value]}
        </label>
      ))}
    </fieldset>
  );
}
