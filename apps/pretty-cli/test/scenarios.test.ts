import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { gameNamed, newRecord } from '@last-move/engine';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test/commands.ts';
import {
  PROMPTS,
  SEED,
  expectTold,
  scenariosFor,
  type Deed,
  type Outcome,
} from '../../../test/scenarios/index.ts';
import { playNew } from '../src/commands/play.ts';
import { openSaves } from '../src/saves/store.ts';
import { createClackScreen } from '../src/screen/clack-screen.ts';
import { createPlainScreen } from '../src/screen/plain-screen.ts';

const [DOWN, ENTER] = ['\u001b[B', '\r'];

function wordFor(deed: Deed) {
  if (deed.type === 'ANSWER') return deed.text;
  if (deed.type === 'CHOOSE') return deed.choice;
  return deed.type === 'PEEK' ? 'map' : deed.type.toLowerCase();
}

/** At a clack menu, the keys that choose the word. There are none if it is not offered. */
function keysInMenu(word: string, printed: string) {
  const offered = printed.slice(printed.lastIndexOf('◆')).match(/(?<=[●○] ).+/g) ?? [];
  const index = offered.findIndex(
    (label) => label.toLowerCase().replace('play again', 'yes').replace(' ', '-') === word,
  );
  return index < 0 ? undefined : DOWN.repeat(index) + ENTER;
}

function promptOf(game: string, { asks, at }: Outcome) {
  if (asks === 'turn') return `From ${at} to?`;
  return asks === 'again' && game === 'days' ? 'What next?' : PROMPTS[asks ?? ''];
}

describe.each([
  { screen: 'clack', createScreen: createClackScreen },
  { screen: 'plain lines', createScreen: createPlainScreen },
])('in $screen', ({ screen, createScreen }) => {
  test.each(scenariosFor('terminal'))('$name', async ({ game, setup, opening, steps }) => {
    const [input, output] = [new PassThrough(), new PassThrough({ encoding: 'utf8' })];
    const saves = openSaves(expect.unreachable, scratchFolder(onTestFinished));
    const done = playNew(
      { screen: createScreen(input, output), saves },
      newRecord(gameNamed(game), setup, SEED),
    );
    let printed = '';
    let table = '';

    async function expectAfter(keys: string, outcome: Outcome) {
      input.write(keys);
      await setImmediate();
      printed = stripVTControlCharacters(output.read() ?? '');
      table = /.*\b(\d+ skulls) on the table/s.exec(printed)?.[1] ?? table;
      const rows = [...printed.matchAll(/Row \d \((\d+)\)/g)].map(([, count]) => count);
      if (rows.length > 0) table = `${rows.join(', ')} skulls`;
      expectTold(printed, outcome);
      if (outcome.asks) expect(printed).toContain(promptOf(game, outcome));
      if (outcome.asks === 'toss') expect(table).toBe(outcome.at);
      if (outcome.score) expect(printed).toContain(outcome.score);
      if (outcome.helped !== undefined)
        expect(saves.list()[0].match.record.helped).toBe(outcome.helped);
    }

    await expectAfter('', opening);
    for (const { deed, ...outcome } of steps) {
      const word = wordFor(deed);
      const isMenu = screen === 'clack' && printed.includes('○', printed.lastIndexOf('◆'));
      const keys = isMenu ? keysInMenu(word, printed) : word + ENTER;
      // A menu cannot give a bad answer, and has no map.
      expect(keys === undefined).toBe(isMenu && (outcome.refused !== undefined || word === 'map'));
      if (keys) await expectAfter(keys, outcome);
    }
    input.end();
    await done.catch((error) => expect(error.message).toMatch(/left|input ended/));
  });
});
