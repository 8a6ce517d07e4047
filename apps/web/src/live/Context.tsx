/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- the list scrolls, so a keyboard must reach it */
import type { Microstep } from '@last-move/engine/inspect';
import type { ReactNode } from 'react';
import type { Moment } from './moments.ts';

/** What a learner follows from move to move. The other rows are folded away. */
const MAIN_ROWS = new Set(['position', 'to move', 'verdict', 'record.moves']);

interface Row {
  name: string;
  value: string;
  hasChanged: boolean;
}

const asJson = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, ' ');

/** The context by name, after the position and the player to move, which follow from it. */
function valuesOf({ context, position, toMove }: Microstep): Map<string, string> {
  const { record, verdict, score, hints, undone, ...rest } = context;
  const { moves, helped, ...game } = record;
  const data = {
    verdict,
    'record.moves': moves,
    score,
    hints,
    undone,
    'record.helped': helped,
    ...rest,
    record: game,
  };
  return new Map([
    ['position', position],
    ['to move', toMove],
    ...Object.entries(data).map(([name, value]) => [name, asJson(value)] as const),
  ]);
}

function Rows({ rows }: { rows: Row[] }): ReactNode {
  return (
    <dl>
      {rows.map(({ name, value, hasChanged }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{hasChanged ? <mark>{value}</mark> : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Context({ moment }: { moment: Moment }): ReactNode {
  const before = valuesOf(moment.before ?? moment);
  const rows = [...valuesOf(moment)].map(([name, value]) => ({
    name,
    value,
    hasChanged: before.get(name) !== value,
  }));
  const folded = rows.filter(({ name }) => !MAIN_ROWS.has(name));
  const changed = folded.filter(({ hasChanged }) => hasChanged).map(({ name }) => name);
  return (
    <section className="context">
      <div className="row">
        <h2>Context</h2>
        <p className="aside">
          <mark>Marked</mark> if the event changed it
        </p>
      </div>
      <div className="card" tabIndex={0}>
        <Rows rows={rows.filter(({ name }) => MAIN_ROWS.has(name))} />
        <details>
          <summary>The rest {changed.length > 0 && <mark>{changed.join(', ')}</mark>}</summary>
          <Rows rows={folded} />
        </details>
      </div>
    </section>
  );
}
