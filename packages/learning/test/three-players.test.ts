import { periodOf } from '@last-move/engine/text';
import { describe, expect, test } from 'vitest';
import { solveThreePlayerNim } from '../src/index.ts';

describe('Nim for three', () => {
  const piles = solveThreePlayerNim();

  test('from 7 skulls up, and only then, nobody is sure to escape', () => {
    const withAnEscape = piles.filter(({ sureToEscape }) => sureToEscape.length > 0);
    expect(withAnEscape.map(({ skulls }) => skulls)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(piles[0].sureToEscape).toEqual([2, 3]);
    expect(piles[1].sureToEscape).toEqual([1, 3]);
  });

  test('the loser repeats with period 7 or 5', () => {
    expect(periodOf(piles.map((pile) => pile.loserIfAllPreferNext))).toBe(7);
    expect(periodOf(piles.map((pile) => pile.loserIfAllPreferPrevious))).toBe(5);
  });
});
