/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- the list scrolls, so a keyboard must reach it */
import type { ReactNode } from 'react';
import type { Words } from '../trace/recorder.ts';
import { soFar, type Moment } from './moments.ts';

interface Row {
  name: string;
  text: string;
  hasChanged: boolean;
}

function rowsOf(values: Words['values'], before = values): Row[] {
  const earlier = new Map(before);
  return values.map(([name, text]) => ({ name, text, hasChanged: earlier.get(name) !== text }));
}

function Rows({ rows }: { rows: Row[] }): ReactNode {
  return (
    <dl>
      {rows.map(({ name, text, hasChanged }, index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{hasChanged ? <mark>{text}</mark> : text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Where a chart has words of its own for a moment, they come first, and the context is folded away. */
export function Context({ moment }: { moment: Moment }): ReactNode {
  const before = soFar(moment)[0].previous;
  const rows = rowsOf(moment.values, before?.values);
  const changed = rows.filter(({ hasChanged }) => hasChanged).map(({ name }) => name);
  return (
    <section className="context">
      <div className="row">
        <h2>Context</h2>
        <p className="aside">
          <mark>Marked</mark> if the event changed it
        </p>
      </div>
      <div className="card" tabIndex={0}>
        <Rows rows={moment.words ? rowsOf(moment.words.values, before?.words?.values) : rows} />
        {moment.words && (
          <details>
            <summary>All of it {changed.length > 0 && <mark>{changed.join(', ')}</mark>}</summary>
            <Rows rows={rows} />
          </details>
        )}
      </div>
    </section>
  );
}
