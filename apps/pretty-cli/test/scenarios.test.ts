import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { gameNamed, newRecord } from '@last-move/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '@last-move/testing';
import { createWindow } from '@last-move/testing/pseudo-terminal';
import {
  PROMPTS,
  SEED,
  expectTold,
  scenariosFor,
  type Deed,
  type Outcome,
} from '@last-move/scenarios';
import { playNew } from '../src/commands/play.ts';
import { openSaves } from '../src/saves/store.ts';
import { createClackScreen } from '../src/screen/clack-screen.ts';
import { createPlainScreen } from '../src/screen/plain-screen.ts';

function wordFor(deed: Deed) {
  if (deed.type === 'ANSWER') return deed.text;
  if (deed.type === 'CHOOSE') return deed.choice;
  return deed.type === 'PEEK' ? 'map' : deed.type.toLowerCase();
}

const promptOf = (game: string, asks: string) =>
  asks === 'again' && game === 'days' ? 'What next?' : PROMPTS[asks];

/** Each of these reads the screen after a step, and checks the question and the position on it. */
function readBoard(game: string, output: PassThrough) {
  const window = createWindow();
  output.on('data', (text) => window.write(text));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  return async ({ asks, at }: Outcome) => {
    // The first time ends the computer's pause, and the second lets the window catch up.
    for (let time = 1; time <= 2; time++) await vi.runAllTimersAsync();
    const seen = window.inSight();
    const isOption = ['skulls', 'first', 'level', 'anyLevel'].includes(asks ?? '');
    if (asks && asks !== 'again')
      expect(seen).toContain(isOption ? '─ Options ─' : `turn, at ${at} ─`);
    if (asks) expect(seen).toContain(asks === 'turn' ? 'Which date' : promptOf(game, asks));
    return seen;
  };
}

function readLines(game: string, output: PassThrough) {
  let table = '';
  return async ({ asks, at }: Outcome) => {
    const printed: string = output.read() ?? '';
    table = /.*\b(\d+ skulls) on the table/s.exec(printed)?.[1] ?? table;
    const rows = [...printed.matchAll(/Row \d \((\d+)\)/g)].map(([, count]) => count);
    if (rows.length > 0) table = `${rows.join(', ')} skulls`;
    if (asks) expect(printed).toContain(asks === 'turn' ? `From ${at} to?` : promptOf(game, asks));
    if (asks === 'toss') expect(table).toBe(at);
    return printed;
  };
}

describe.each([
  {
    screen: 'on the board',
    createScreen: createClackScreen,
    createReader: readBoard,
    isOnBoard: true,
  },
  { screen: 'in plain lines', createScreen: createPlainScreen, createReader: readLines },
])('$screen', ({ createScreen, createReader, isOnBoard }) => {
  test.each(scenariosFor('terminal'))('$name', async ({ game, setup, opening, steps }) => {
    const [input, output] = [new PassThrough(), new PassThrough({ encoding: 'utf8' })];
    const read = createReader(game, output);
    const saves = openSaves(expect.unreachable, scratchFolder(onTestFinished));
    const done = playNew(
      { screen: createScreen(input, output), saves },
      newRecord(gameNamed(game), setup, SEED),
    );

    async function textAfter(keys: string, outcome: Outcome) {
      input.write(keys);
      await setImmediate();
      return read(outcome);
    }

    async function expectAfter(keys: string, outcome: Outcome) {
      const text = await textAfter(keys, outcome);
      expectTold(text, outcome);
      if (outcome.score) expect(text).toContain(outcome.score);
      if (outcome.helped !== undefined)
        expect(saves.list()[0].match.record.helped).toBe(outcome.helped);
    }

    /** A board shows the story a page at a time, and waits for a key. */
    async function expectStory({ story, ...rest }: Outcome) {
      const firstPage = await textAfter('', { ...rest, asks: null });
      expectTold(firstPage + (await textAfter('\t', { ...rest, asks: null })), { story });
      await expectAfter('\r', rest);
    }

    await (isOnBoard && game === 'nim' ? expectStory(opening) : expectAfter('', opening));
    for (const { deed, ...outcome } of steps) await expectAfter(`${wordFor(deed)}\r`, outcome);

    const { asks } = steps.at(-1);
    if (asks === null) return await expect(done).resolves.toBeUndefined();
    input.end();
    const ranDry = !isOnBoard && asks !== 'again';
    await expect(done).rejects.toThrow(
      ranDry ? 'The input ended before the game did.' : 'The player left.',
    );
  });
});
