import { execFileSync } from 'node:child_process';
import { moverWins, newRecord, replay } from 'last-move';
import { expect, test } from 'vitest';
import { squares } from '../examples/squares.js';
import { expectContract } from '@last-move/engine/testing';
import { root } from '@last-move/testing';

test.each([1, 2, 29, 99])('Subtract a Square keeps the contract from %i', (total) => {
  expectContract(squares, { total }, total);
});

test('its lost positions begin as the sequence A030193 does', () => {
  const { rules } = replay(squares, newRecord(squares));
  const lost = Array.from({ length: 40 }, (_, left) => left).filter(
    (left) => !moverWins(rules, left),
  );
  expect(lost).toEqual([0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
});

test('it plays in a terminal, with the computer and hints', () => {
  const input = '3\nhint\nhint\nhint\n25\nno\n';
  expect(
    execFileSync(process.execPath, ['examples/play.js'], { cwd: root, input, encoding: 'utf8' }),
  ).toMatch(
    /Choose take 1, take 4, take 9, take 16 or take 25\..*Hint 3 of 3: Take 9\..*You took 25, leaving 4.*The computer won!/s,
  );
});
