import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import {
  NIM_QUESTIONS,
  createNarrator,
  dateName,
  describeTurn,
  explainDaysRefusal,
  scoreLine,
  type DaysRecord,
  type Fact,
  type GameEvent,
  type NimRecord,
} from '@last-move/engine';
import { nimScenarios, typedDaysScenarios } from '@last-move/engine/testing';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test/commands.ts';
import { playNew } from '../src/play/play.ts';
import { createStore } from '../src/saves/store.ts';
import { createClackScreen } from '../src/screen/clack-screen.ts';
import { Leaving } from '../src/screen/screen.ts';

const [DOWN, ENTER, CTRL_D] = ['\u001b[B', '\r', '\u0004'];
const WORDS: Record<string, string> = { UNDO: 'undo', HINT: 'hint', PEEK: 'map' };

/** The questions that are menus, and what each offers. Null is the menu that ends Days. */
const MENUS = new Map<string | null, Record<string, string>>([
  [
    'first',
    { human: 'Human', computer: 'Computer', undo: 'Leave the options as they were', quit: 'Quit' },
  ],
  [
    'level',
    {
      simple: 'Simple',
      'no-chance': 'No Chance',
      undo: 'Leave the options as they were',
      quit: 'Quit',
    },
  ],
  ['again', { yes: 'Yes', no: 'No', review: 'Review the game', undo: 'Undo', quit: 'Quit' }],
  [null, { again: 'Play again', review: 'Review the game', undo: 'Undo', quit: 'Quit' }],
]);

/** The app at real clack prompts, on streams that stand in for a terminal. */
function openApp(record: DaysRecord | NimRecord) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  let unread = '';
  output.on('data', (chunk) => (unread += chunk));
  const store = createStore(expect.unreachable, scratchFolder(onTestFinished));
  const done = playNew({ screen: createClackScreen(input, output), store }, record).catch((error) =>
    expect(error).toBeInstanceOf(Leaving),
  );
  return {
    store,
    done,
    /** Resolves to what the keys made the app print. */
    async press(keys: string) {
      input.write(keys);
      await setImmediate();
      const printed = stripVTControlCharacters(unread);
      unread = '';
      return printed;
    },
  };
}

function expectedWords(fact: Fact, narrate: ReturnType<typeof createNarrator>) {
  if (fact.type === 'hinted') return `Hint ${fact.step} of 3`;
  if (fact.type === 'peeked') return 'the mover loses';
  if (fact.type === 'undone') return 'Back to';
  if (fact.record.game === 'nim') {
    const nim = fact as Fact<NimRecord>;
    if (nim.type === 'asked') return NIM_QUESTIONS[nim.question];
    if (nim.type === 'turn') return `${nim.position.skulls} skulls on the table`;
    return nim.type === 'scored' ? scoreLine(nim.score) : narrate(nim);
  }
  const days = fact as Fact<DaysRecord>;
  if (days.type === 'asked') return `From ${dateName(days.position)} to?`;
  if (days.type === 'refused') return explainDaysRefusal(days.refusal);
  if (days.type === 'moved') return describeTurn(days.record, days.turn);
  return days.type === 'won' ? ' won!' : [];
}

function keysFor(event: GameEvent, menu?: Record<string, string>) {
  if (event.type === 'END_OF_INPUT') return CTRL_D;
  const word = event.type === 'ANSWER' ? event.text : WORDS[event.type];
  return (menu ? DOWN.repeat(Object.keys(menu).indexOf(word)) : word) + ENTER;
}

test.each([...typedDaysScenarios, ...nimScenarios])('$name', async ({ input, opening, steps }) => {
  const app = openApp(input.record);
  const narrate = createNarrator(input.record.seed);
  const expectTold = (printed: string, facts: Fact[]) => {
    const prose = printed.replace(/[\s│]+/g, ' ');
    for (const words of facts.flatMap((fact) => expectedWords(fact, narrate))) {
      expect(prose).toContain(words);
    }
  };

  let printed = await app.press('');
  expectTold(printed, opening.facts);
  for (const { question, event, facts, view } of steps) {
    const menu = MENUS.get(question);
    if (menu && view.refusal) {
      // A menu cannot give a bad answer: it offers these and nothing else.
      const offered = printed.slice(printed.lastIndexOf('◆')).match(/(?<=[●○] ).+/g);
      expect(offered).toEqual(Object.values(menu));
      continue;
    }
    printed = await app.press(keysFor(event, menu));
    expectTold(printed, event.type === 'END_OF_INPUT' ? [] : facts);
    expect(app.store.list().map(({ record }) => record)).toContainEqual(view.record);
  }
  await app.press(CTRL_D);
  await app.done;
});
