import { replay } from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { nim } from '@last-move/engine/nim';
import { played } from '@last-move/engine/testing';
import { expect, test } from 'vitest';
import { standingsOf } from '../src/index.ts';

test('standings count finished games by name, whoever moved first, and mark help', () => {
  const secondWins = (players: string[], helped = false) =>
    replay(days, { ...played(days, { names: players }, ['day 31', 'month 12']).record, helped });
  const records = [
    secondWins(['Ann', 'Bo']),
    secondWins(['Bo', 'Ann'], true),
    secondWins(['Bo', 'Ann']),
    played(nim),
  ];
  expect(standingsOf(records)).toEqual([
    {
      title: 'Days of the Year, two players',
      rivals: ['Ann', 'Bo'],
      score: [2, 1],
      helpedGames: 1,
    },
  ]);
});

test('scores are kept apart by rules', () => {
  const games = [
    played(nim, { skulls: 2, first: 'human' }, ['take 1']),
    played(nim, { skulls: 2, first: 'human', last: 'wins' }, ['take 2']),
  ];
  expect(standingsOf(games).map(({ title }) => title)).toEqual([
    'Nim (last wins), Simple',
    'Nim, Simple',
  ]);
});
