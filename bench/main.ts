// `pnpm bench [GROUP...]` prints each figure beside its limit, and fails if one is over.
import { floods } from './floods.ts';
import { inspector } from './inspector.ts';
import { marker } from './marker.ts';
import type { Figure } from './measure.ts';
import { scores } from './scores.ts';
import { solver } from './solver.ts';
import { startUp } from './start-up.ts';
import { web } from './web.ts';

const GROUPS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  'start-up': startUp,
  floods,
  solver,
  web,
  inspector,
  scores,
  marker,
};

const asked = process.argv.slice(2);
for (const group of asked.length > 0 ? asked : Object.keys(GROUPS)) {
  const measure = GROUPS[group];
  if (!measure) throw new Error(`The groups are: ${Object.keys(GROUPS).join(', ')}.`);
  for (const { name, value, unit, limit, detail } of await measure()) {
    const isWithin = value <= (limit ?? Infinity);
    const notes = [limit === undefined ? 'no limit' : `limit ${limit}${unit}`, detail ?? []].flat();
    const figure = `${Number(value.toPrecision(4))}${unit} (${notes.join('; ')})`;
    console.log(`${isWithin ? 'ok  ' : 'OVER'} ${name}: ${figure}`);
    if (!isWithin) process.exitCode = 1;
  }
}
