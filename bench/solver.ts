import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/workspace.js';
import { peakMemory, scratch, type Figure } from './measure.ts';

/** For each of the solver's limits, the rules of a game that is past it. */
const TOO_LARGE = {
  'a game with no end': `{
    start: { total: 0 },
    legalMoves: () => ['1', '2', '3'],
    play: ({ total }, move) => ({ total: total + Number(move) }),
  }`,
  'one pile of 100,000, any take': `{
    start: 100000,
    legalMoves: (left) => Array.from({ length: left }, (_, less) => 'take ' + (left - less)),
    play: (left, move) => left - Number(move.slice(5)),
  }`,
  'dominoes on 8 by 8 squares': `{
    start: Array.from({ length: 8 }, () => Array(8).fill(0)),
    legalMoves: (rows) => rows.flatMap((row, y) => row.flatMap((cell, x) => cell ? [] : [
      ...(row[x + 1] === 0 ? [[x, y, x + 1, y].join()] : []),
      ...(rows[y + 1]?.[x] === 0 ? [[x, y, x, y + 1].join()] : []),
    ])),
    play(rows, move) {
      const [x, y, otherX, otherY] = move.split(',').map(Number);
      const next = rows.map((row) => [...row]);
      next[y][x] = next[otherY][otherX] = 1;
      return next;
    },
  }`,
};

export function solver(): Figure[] {
  const library = pathToFileURL(join(root, 'packages/engine/dist/public.js')).href;
  const script = join(scratch, 'too-large.mjs');
  return Object.entries(TOO_LARGE).flatMap(([game, rules]) => {
    writeFileSync(
      script,
      `import { throws } from 'node:assert';
      import { moverWins } from '${library}';
      const rules = { ...${rules}, moverWinsAtEnd: () => false };
      throws(() => moverWins(rules, rules.start), /too large/);`,
    );
    const start = performance.now();
    const megabytes = (peakMemory([script], {}) * 2 ** 20) / 1e6;
    const seconds = (performance.now() - start) / 1000;
    return [
      { name: `Refusing ${game}`, value: seconds, unit: ' s', limit: 5 },
      { name: `Peak memory, ${game}`, value: megabytes, unit: ' MB', limit: 500 },
    ];
  });
}
