import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCommand, scratchFolder, startCommand } from '@last-move/testing';

describe.each([
  { command: 'days-of-the-year', args: [], game: 'day\n31\nmonth\n12\n' },
  { command: 'nim-game', args: ['--seed', '1'], game: '2\nno\n' },
] as const)('$command', ({ command, args, game }) => {
  const play = (input: string | Buffer, options = {}) =>
    runCommand(command, [...args], { input, ...options });

  test.each([
    ['no last newline', game.trimEnd()],
    ['CRLF and padding', game.replaceAll('\n', '\u00a0\t\r\n ')],
    ['UTF-16', Buffer.from(`\ufeff${game}`, 'utf16le')],
  ])('reads %s as if clean', (_, input) => {
    expect(play(input)).toEqual({ ...play(game), status: 0 });
  });

  test.each([
    ['bytes that are not text', Buffer.from([0x80, 0x00, 0xc3])],
    ['an endless line', Buffer.alloc(1_000_000, '1')],
  ])('takes %s as one invalid answer', (_, line) => {
    expect(play(Buffer.concat([line, Buffer.from(`\n${game}`)]))).toEqual(play(`?\n${game}`));
  });

  test('says in one line that the input ended early', () => {
    expect(play('')).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*ended.*\n$/) });
  });

  test('exits at the end, though its input stays open', async () => {
    const { child, status } = startCommand(command, [...args]);
    child.stdin.write(game);
    expect(await status).toBe(0);
  });

  test('exits quietly when its reader goes away', async () => {
    const { child, printed, status } = startCommand(command, [...args]);
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.write('?\n'.repeat(50_000));
    expect(await status).toBe(0);
    expect(printed.stderr).toBe('');
  });

  test('writes no files', () => {
    const folder = scratchFolder(onTestFinished);
    const env = { HOME: folder, TMPDIR: folder, LAST_MOVE_HOME: folder };
    expect(play(game, { cwd: folder, env }).status).toBe(0);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('has help', () => {
    expect(runCommand(command, ['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: ${command}`),
    });
  });
});

test.each([
  ['days-of-the-year', '30 2', 'February has 28 days'],
  ['days-of-the-year', '31 12', 'no move is left'],
  ['days-of-the-year', '1 13', 'Months run from 1 to 12'],
  ['days-of-the-year', '5', 'a day and a month'],
  ['days-of-the-year', '1 2 3', 'a day and a month'],
  ['days-of-the-year', 'x y', 'whole numbers'],
  ['days-of-the-year', '--fast', 'Unknown option --fast'],
  ['nim-game', '--skulls 4', 'from 5 to 50'],
  ['nim-game', '--seed 1.5', 'whole number'],
  ['nim-game', '--seed', 'needs a value'],
  ['nim-game', '--level hard', 'simple or no-chance'],
  ['nim-game', '--first \u001b[2J', 'human or computer, not "\ufffd[2J"'],
  ['nim-game', '7', 'Unexpected argument'],
] as const)('%s %j is refused with its cause and the usage', (command, args, cause) => {
  const { status, stdout, stderr } = runCommand(command, args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).toContain(`Usage: ${command}`);
});
