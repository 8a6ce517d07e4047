import { peakMemory, race, ratio, scriptOf, type Figure } from './measure.ts';

const MEMORY_LIMIT = 160;
const ENDING = '\nday\n31\nmonth\n12\n';

/** Plays Days after the rubbish, and returns the process's peak memory in MiB. */
function peakAfter(rubbish: Buffer): number {
  const input = Buffer.concat([rubbish, Buffer.from(ENDING)]);
  return peakMemory([scriptOf('days-of-the-year')], { input });
}

export function floods(): Figure[] {
  const invalidLines = (count: number): Buffer => Buffer.from('nonsense\n'.repeat(count));
  const peaks: number[] = [];
  const times = race(
    3,
    () => peaks.push(peakAfter(invalidLines(1_000_000))),
    () => peakAfter(invalidLines(100_000)),
  );
  const memory = { unit: ' MiB', limit: MEMORY_LIMIT };
  return [
    ratio('1,000,000 invalid lines / 100,000', 12, ...times),
    { name: 'Peak memory, 1,000,000 invalid lines', value: Math.max(...peaks), ...memory },
    { name: 'Peak memory, one 600 MB line', value: peakAfter(Buffer.alloc(600e6, 'x')), ...memory },
  ];
}
