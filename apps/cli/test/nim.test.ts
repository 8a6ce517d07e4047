import { expect, test } from 'vitest';
import { runCommand } from '@last-move/testing';

const TOSS = 'How many skulls do you toss into the cauldron?';

function play(input: string, ...args: string[]) {
  return runCommand('nim-game', ['--seed', '1', ...args], { input });
}

/** What he says to each refused toss. */
function taunts(input: string) {
  const between = play(input).stdout.split(TOSS).slice(1, -1);
  return between.map((taunt) => taunt.trim());
}

test("it opens as the brief's story does: five skulls, two tossed, three left", () => {
  expect(play('').stdout).toMatch(
    /Mr\. Smart.*Ostrogoths.*\n00000\n.*ONE,\sTWO.*\n000\n.*\nHow many skulls/s,
  );
});

test('a win is congratulated, a loss is dastardly, and the score runs on', () => {
  const { stdout, status } = play('2\nyes\n3\nno\n');
  expect(stdout).toMatch(
    /Congratulations.*\nHuman - 1, Computer - 0\n.*human\sstew.*\nHuman - 1, Computer - 1\n/s,
  );
  expect(status).toBe(0);
});

test('a toss outside 1 to 3 draws at least four different taunts', () => {
  expect(new Set(taunts('0\n4\n-1\n99\n4\n4\n')).size).toBeGreaterThanOrEqual(4);
});

test('a word and a number out of range are refused in different words', () => {
  expect(taunts('two\n7\n')).toEqual([
    expect.stringMatching(/whole number/i),
    expect.stringMatching(/between 1 and 3/i),
  ]);
});

test('one seed and one input give one output, and another seed gives another', () => {
  const input = '9\n1\n'.repeat(25);
  expect(play(input, '--skulls', '50')).toEqual(play(input, '--skulls', '50'));
  expect(play(input, '--skulls', '50', '--seed', '2')).not.toEqual(play(input, '--skulls', '50'));
});

test('the flags set the options', () => {
  const { stdout } = play('1\n', '--skulls=13', '--first', 'human', '--level', 'no-chance');
  expect(stdout.match(/^0+$/gm)?.map((row) => row.length)).toEqual([13, 12, 9]);
});
