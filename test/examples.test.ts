import { moverWins, newRecord, replay } from 'last-move';
import { expect, test } from 'vitest';
import { squares } from '../examples/squares.js';
import { expectContract } from '../packages/engine/test/helpers.ts';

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
