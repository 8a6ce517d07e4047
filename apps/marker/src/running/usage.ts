import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { unlessItFails } from '../common/errors.ts';
import { groupBy, sum } from '../common/lists.ts';

// Asks Linux how a program and its children have spent their time. Other systems do not say.

export const CAN_COUNT_TIME = existsSync('/proc/self/schedstat');

interface Usage {
  /** In seconds. */
  computing: number;
  waitingForProcessor: number;
  /** Some thread is running or wants to, and is not asleep or waiting for input. */
  isBusy: boolean;
}

const read = (path: string): string => unlessItFails(() => readFileSync(path, 'latin1')) ?? '';

/** The fields of a `stat` file that follow the program's name, as proc(5) lists them. */
function statOf(folder: string): { state?: string; parent?: string; seconds: number } {
  const fields = read(`${folder}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
  return {
    state: fields[0],
    parent: fields[1],
    seconds: sum(fields.slice(11, 15).map(Number)) / 100,
  };
}

export function usageOf(pid?: number): Usage {
  const pids = CAN_COUNT_TIME ? readdirSync('/proc').filter(Number) : [];
  const children = groupBy(pids, (one) => statOf(`/proc/${one}`).parent);
  const family = pids.filter((one) => one === `${pid}`);
  for (const member of family) family.push(...(children.get(member) ?? []));
  const threads = family.flatMap((one) =>
    (unlessItFails(() => readdirSync(`/proc/${one}/task`)) ?? []).map(
      (id) => `/proc/${one}/task/${id}`,
    ),
  );
  const waits = threads.map((thread) => Number(read(`${thread}/schedstat`).split(' ')[1] ?? 0));
  return {
    computing: sum(family.map((one) => statOf(`/proc/${one}`).seconds)),
    waitingForProcessor: sum(waits) / 1e9,
    isBusy: threads.some((thread) => statOf(thread).state === 'R'),
  };
}

/** Past its limit by the clock, a program is still given the time that it spent waiting for a processor. */
export function secondsLeft(pid: number | undefined, limit: number, elapsed: number): number {
  const { computing, waitingForProcessor, isBusy } = usageOf(pid);
  // A wait is counted only once it is over, and the waits of a child that has ended are lost.
  return Math.min(limit - computing, isBusy ? Infinity : limit + waitingForProcessor - elapsed);
}
