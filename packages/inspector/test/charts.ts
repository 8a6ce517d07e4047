import { and, assign, createMachine, fromPromise, not, raise, setup, stateIn } from 'xstate';
import { order } from './order.ts';

// Charts that between them use every kind of state and transition, each with events to send it.

const lights = createMachine({
  id: 'lights',
  initial: 'green',
  on: { FAULT: '.flashing' },
  states: {
    green: { after: { 30_000: 'amber' }, on: { BUTTON: 'amber' } },
    amber: { after: { 4000.5: 'red' } },
    red: {
      initial: 'walk',
      states: {
        walk: { after: { 9000: 'wait' } },
        wait: { after: { 3000: 'stop' } },
        stop: { type: 'final' },
      },
      onDone: 'green',
    },
    flashing: {
      description: 'The lights wait for an engineer, however long that takes.',
      on: { MEND: 'red' },
    },
  },
});

const toggle = (event: string) => ({
  initial: 'off',
  states: { off: { on: { [event]: 'on' } }, on: { on: { [event]: 'off' } } },
});

const editor = createMachine({
  id: 'editor',
  type: 'parallel',
  on: { CLEAR: { target: ['.bold.off', '.italic.off'] } },
  states: {
    bold: toggle('BOLD'),
    italic: toggle('ITALIC'),
    underline: toggle('UNDERLINE'),
    idle: {},
  },
});

const player = createMachine({
  id: 'player',
  initial: 'off',
  states: {
    off: { on: { POWER: 'on.last', RESET: 'on' } },
    on: {
      initial: 'radio',
      on: { POWER: 'off' },
      states: {
        last: { type: 'history', history: 'deep' },
        radio: { on: { SOURCE: 'disc' } },
        disc: {
          initial: 'paused',
          on: { SOURCE: 'radio' },
          states: {
            paused: { on: { PLAY: 'playing' } },
            playing: { on: { PAUSE: 'paused', ENDED: '#player.off' } },
          },
        },
      },
    },
  },
});

const fetcher = setup({
  actors: { fetchUser: fromPromise(() => Promise.reject(new Error('No such user'))) },
}).createMachine({
  id: 'fetcher',
  context: { tries: 0 },
  initial: 'idle',
  states: {
    idle: { on: { FETCH: 'loading' } },
    loading: {
      entry: assign({ tries: ({ context }) => context.tries + 1 }),
      invoke: {
        src: 'fetchUser',
        onDone: 'loaded',
        onError: [
          { guard: ({ context }) => context.tries < 2, target: 'waiting' },
          { target: 'failed', actions: () => {} },
        ],
      },
      on: { RETRY: { target: 'loading', reenter: true } },
    },
    waiting: { after: { 60_000: 'loading' } },
    loaded: { type: 'final' },
    failed: { on: { '*': 'idle' } },
  },
});

const door = setup({ guards: { hasKey: () => true, isJammed: () => false } }).createMachine({
  id: 'door',
  initial: 'checking',
  states: {
    checking: { always: [{ guard: 'isJammed', target: 'broken' }, { target: 'shut' }] },
    shut: {
      on: {
        PUSH: { guard: and(['hasKey', not('isJammed')]), target: 'opening' },
        'kick.*': { guard: stateIn('shut'), target: 'broken', actions: raise({ type: 'ALARM' }) },
      },
    },
    opening: { always: 'open', exit: function creak() {} },
    open: { on: { PUSH: 'shut', PULL: 'shut', SLAM: 'shut' } },
    broken: { on: { ALARM: 'guarded' } },
    guarded: {},
  },
});

const deep = createMachine({
  id: 'deep',
  initial: 'country',
  states: {
    country: {
      id: 'country',
      initial: 'town',
      states: {
        town: {
          initial: 'street',
          states: {
            street: {
              initial: 'hall',
              states: {
                hall: { on: { UP: 'attic', LEAVE: '#country' } },
                attic: { id: 'attic', on: { FLY: '#moon' } },
              },
            },
            park: { on: { HOME: 'street.hall' } },
          },
          on: { WALK: '.park' },
        },
      },
    },
    aStateWithAVeryLongNameAndOneSmallChild: {
      initial: 'x',
      states: { x: { id: 'moon', on: { FALL: '#attic', RESTART: '#deep' } } },
    },
  },
});

const names = createMachine({
  id: '<img src=x onerror=alert(1)>',
  initial: 'two words',
  states: {
    'two words': { on: { '<b>GO</b>': '待機中の状態' } },
    待機中の状態: { on: { 次へ: 'v1\\.2' } },
    'v1.2': { on: { ['VERY_'.repeat(20)]: 'constructor' } },
    constructor: { on: { '🎉': 'two words' } },
  },
});

const worker = createMachine({
  id: 'worker',
  initial: 'busy',
  states: { busy: { on: { DONE: 'resting' } }, resting: { type: 'final' } },
});

const pool = createMachine({
  id: 'pool',
  context: () => ({ workers: [], seen: new Set([1, 2]), total: 10n ** 20n }),
  on: {
    HIRE: {
      actions: assign({ workers: ({ context, spawn }) => [...context.workers, spawn(worker)] }),
    },
  },
});

const PAGES = ['name', 'address', 'delivery', 'card', 'review'];

const wizard = createMachine({
  id: 'wizard',
  initial: 'name',
  states: {
    ...Object.fromEntries(
      PAGES.map((page, index) => [
        page,
        {
          on: {
            NEXT: PAGES[index + 1] ?? 'thanks',
            BACK: PAGES[index - 1] ?? {},
            HELP: 'help',
            QUIT: 'gone',
          },
        },
      ]),
    ),
    help: { on: { CLOSE: 'name' } },
    thanks: { type: 'final' },
    gone: { type: 'final' },
  },
});

export const CHARTS = {
  lights: [lights, ['BUTTON']],
  editor: [editor, ['BOLD', 'ITALIC']],
  player: [player, ['RESET', 'SOURCE', 'PLAY', 'POWER', 'POWER']],
  fetcher: [fetcher, ['FETCH']],
  order: [order, ['BUY', 'PICKED']],
  door: [door, ['PUSH']],
  deep: [deep, ['UP', 'FLY']],
  names: [names, ['<b>GO</b>', '次へ']],
  pool: [pool, ['HIRE', 'HIRE']],
  wizard: [wizard, ['NEXT', 'NEXT']],
} as const;
