import { expect, test } from 'vitest';
import { runCommand } from '@last-move/testing';
import { openTerminal } from '@last-move/testing/pseudo-terminal';
import cases from './fixtures/days.json' with { type: 'json' };

test.each(cases)('$name', ({ args, stdin, stdout, status }) => {
  expect(runCommand('days-of-the-year', args, { input: stdin })).toMatchObject({ stdout, status });
});

test("in a terminal, the screen is the brief's level 2 dialogue", async () => {
  const choose = 'Do you want to increase the day or the month? (day or month): ';
  const invalid = 'Input invalid, please try again!\r\n';
  const dialogue = [
    [`The current date is: 1 of January\r\nIt is Player 1's Turn!\r\n${choose}`, 'asdf'],
    [invalid, 'day'],
    ['Which day do you want to pick: ', '31'],
    [`The current date is: 31 of January\r\nIt is Player 2's Turn!\r\n${choose}`, 'month'],
    ['Which month do you want to pick: ', 'ghjk'],
    [invalid, '12'],
  ];
  const terminal = openTerminal('days-of-the-year', []);
  for (const [prompt, typed] of dialogue) await terminal.answer(prompt, `${typed}\r`);
  expect(await terminal.status).toBe(0);
  expect(terminal.screen()).toBe(
    dialogue.map(([prompt, typed]) => `${prompt}${typed}\r\n`).join('') +
      'The current date is: 31 of December\r\nPlayer 2 is the winner of the game!\r\n',
  );
});

test('every day has its ordinal', () => {
  const input = Array.from({ length: 30 }, (_, index) => `day\n${index + 2}\n`).join('');
  const { stdout } = runCommand('days-of-the-year', ['1', '12'], { input });
  expect(stdout.match(/\d+\w\w(?= of)/g)?.join(' ')).toBe(
    '1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th 13th 14th 15th 16th 17th 18th 19th 20th ' +
      '21st 22nd 23rd 24th 25th 26th 27th 28th 29th 30th 31st',
  );
});

test.each(['undo', 'hint', 'quit', 'day 31', ''])('%j is one invalid answer', (line) => {
  const { stdout } = runCommand('days-of-the-year', ['30', '12'], { input: `${line}\nday\n31` });
  expect(stdout.match(/Input invalid/g)).toHaveLength(1);
  expect(stdout).toContain('Player 1 is the winner');
});
