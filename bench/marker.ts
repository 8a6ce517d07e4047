import { readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/workspace.js';
import { node, peakMemory, race, ratio, run, scratch, scriptOf, type Figure } from './measure.ts';

const MARKER = scriptOf('days-marker');

function againstXargs(): Figure {
  const cases = join(scratch, 'cases');
  run('javac', ['-d', scratch, join(root, 'bench', 'DaysOfTheYear.java')]);
  node([MARKER, '--export', cases]);
  const input = readdirSync(cases)
    .filter((name) => name.endsWith('.args'))
    .map((name) =>
      `${join('cases', name.replace(/args$/, 'in'))} ${readFileSync(join(cases, name), 'utf8')}`.trim(),
    )
    .join('\n');
  const xargs = [
    '-P',
    `${availableParallelism()}`,
    '-L',
    '1',
    'sh',
    '-c',
    'exec java DaysOfTheYear "$@" <"$0"',
  ];
  const times = race(
    7,
    () => node([MARKER, '--', 'java', 'DaysOfTheYear'], { cwd: scratch }),
    () => run('xargs', xargs, { cwd: scratch, input }),
  );
  return ratio('Marking a Java program / xargs -P', 1.25, ...times);
}

function accident(name: string, command: string[]): Figure[] {
  const start = performance.now();
  const peak = peakMemory([MARKER, '--', ...command], { status: 1 });
  return [
    {
      name: `Marking a program that ${name}`,
      value: (performance.now() - start) / 1000,
      unit: ' s',
      limit: 20,
    },
    { name: `Peak memory, marking a program that ${name}`, value: peak, unit: ' MiB', limit: 200 },
  ];
}

/** Needs a JDK and a POSIX system. */
export function marker(): Figure[] {
  return [
    againstXargs(),
    ...accident('hangs', ['sh', '-c', 'sleep 600']),
    ...accident('floods', ['yes']),
  ];
}
