import {
  NO_COACH,
  NO_POINTER,
  chartOnly,
  press,
  step,
  type Outcome,
  type Scenario,
  type Step,
} from './scenario.ts';

const MONTHS = Array.from({ length: 12 }, (_, index) =>
  new Date(2001, index).toLocaleString('en', { month: 'long' }),
);
const dateName = (day: number, month: number) => `${day} ${MONTHS[month - 1]}`;

const NO_DATES = { strict: 'it does not ask for a date' };

function scenario(
  name: string,
  start: [number, number],
  steps: Step[],
  more: Partial<Scenario> = {},
): Scenario {
  const [day, month] = start;
  const opening = { asks: 'turn', at: dateName(day, month), turn: 1 };
  return {
    name: `Days: ${name}`,
    game: 'days',
    except: {},
    opening,
    steps,
    ...more,
    setup: { start: { day, month }, ...more.setup },
  };
}

const moved = (seat: number, to: string): Partial<Outcome> => ({
  turn: 3 - seat,
  tells: [new RegExp(`Player ${seat} moved to ${to}\\.`)],
});

const wins = (
  seat: number,
  score = `Player 1 - ${2 - seat}, Player 2 - ${seat - 1}`,
): Partial<Outcome> => ({
  winner: seat,
  score,
  tells: [new RegExp(`Player ${seat} moved to 31 December`), new RegExp(`Player ${seat} won!`)],
});

/** Where a loop starts, and the brief's answers that win from there, each with the date it leaves. */
const ENDINGS: Record<
  'january' | 'december',
  [start: [number, number], part: string, good: string]
> = {
  january: [[31, 1], 'month', '12'],
  december: [[1, 12], 'day', '31'],
};

function loop(
  question: string,
  text: string,
  reason: string,
  words: RegExp,
  place: keyof typeof ENDINGS,
  except = {},
): Scenario {
  const [start, part, good] = ENDINGS[place];
  const at = dateName(...start);
  const asks = question === part ? part : 'turn';
  const [choose, bad] = [
    step(part, part, at),
    step(text, asks, at, { refused: reason, tells: [words] }),
  ];
  const win = step(good, 'again', '31 December', wins(1));
  const steps = question === part ? [choose, bad, bad, win] : [bad, bad, choose, win];
  return scenario(`bad answer "${text}" for ${question} (${reason})`, start, steps, {
    except,
    isLoop: true,
  });
}

const FIELD_ALONE = { terminal: 'it asks for a date', web: 'it asks for a date' };

const LOOPS = [
  loop('field', 'DAY', 'not-a-field', /"day" or "month"/, 'december', FIELD_ALONE),
  loop('field', 'day', 'dead-end', /The day cannot go any higher/, 'january'),
  loop('field', 'month', 'dead-end', /The month cannot go any higher/, 'december'),
  loop('day', '5abc', 'not-a-number', /not a whole number/, 'december'),
  loop('day', '32', 'no-such-day', /December has 31 days/, 'december'),
  loop('day', '0', 'day-below-one', /counted from 1/, 'december'),
  loop('day', '1', 'not-later', /forward from 1 December/, 'december'),
  loop('month', 'soon', 'not-a-number', /not a whole number/, 'january'),
  loop('month', '13', 'no-such-month', /from 1 to 12/, 'january'),
  loop('month', '2', 'no-such-day', /February has 28 days/, 'january'),
  loop('month', '1', 'not-later', /forward from 31 January/, 'january'),
  loop('date', 'tomorrow', 'not-a-date', /not a date/, 'december', NO_DATES),
  loop('date', '5/2', 'ambiguous-date', /5 February or 2 May/, 'december', NO_DATES),
  loop('date', '20/13', 'no-such-month', /from 1 to 12/, 'december', NO_DATES),
  loop('date', 'november', 'no-such-day', /November has 30 days/, 'january', NO_DATES),
  loop('date', 'feb 0', 'day-below-one', /counted from 1/, 'january', NO_DATES),
  loop('date', '5 Nov', 'not-later', /forward from 1 December/, 'december', NO_DATES),
  // No later day of January is left, so only the month is advised.
  loop('date', '20 March', 'both-changed', /not both: keep day 31\./, 'january', NO_DATES),
];

const NO_COMPUTER = { strict: 'it has no computer' };

export const DAYS_SCENARIOS: Scenario[] = [
  ...LOOPS,
  scenario(
    "the brief's first dialogue",
    [1, 1],
    [
      step('day', 'day', '1 January'),
      step('5', 'turn', '5 January', moved(1, '5 January')),
      step('month', 'month', '5 January'),
      step('2', 'turn', '5 February', moved(2, '5 February')),
      step('month', 'month', '5 February'),
      step('12', 'turn', '5 December', moved(1, '5 December')),
      step('day', 'day', '5 December'),
      step('31', 'again', '31 December', { ...wins(2), helped: false }),
    ],
  ),
  scenario(
    'bad answer "26" for day (past-target)',
    [20, 12],
    [
      step('day', 'day', '20 December'),
      ...Array(2).fill(
        step('26', 'day', '20 December', {
          refused: 'past-target',
          tells: [/may pass the target's, 25 December/],
        }),
      ),
      step('25', 'again', '25 December', { winner: 1, score: 'Player 1 - 1, Player 2 - 0' }),
    ],
    { setup: { target: { day: 25, month: 12 } }, isLoop: true },
  ),
  scenario(
    'a leap year, in which the last loses',
    [29, 1],
    [
      step('month', 'month', '29 January'),
      step('2', 'again', '29 February', { winner: 2, score: 'Player 1 - 0, Player 2 - 1' }),
    ],
    { setup: { leap: true, target: { day: 29, month: 2 }, last: 'loses' } },
  ),
  scenario(
    'redo plays again what was undone',
    [28, 12],
    [
      step('29', 'turn', '29 December'),
      step('30', 'turn', '30 December', { helped: false }),
      step(press('UNDO'), 'turn', '29 December', { tells: [/Back to 29 December/], helped: true }),
      step(press('UNDO'), 'turn', '28 December'),
      step(press('REDO'), 'turn', '29 December', moved(1, '29 December')),
      step(press('REDO'), 'turn', '30 December', moved(2, '30 December')),
    ],
    { except: NO_COACH },
  ),
  scenario(
    'typed dates, a rematch and the running score',
    [29, 12],
    [
      step('dec 31st', 'again', '31 December', wins(1)),
      step({ type: 'CHOOSE', choice: 'yes' }, 'turn', '29 December', { turn: 1 }),
      step('30', 'turn', '30 December', moved(1, '30 December')),
      step('31/12', 'again', '31 December', wins(2, 'Player 1 - 1, Player 2 - 1')),
    ],
    { except: NO_DATES },
  ),
  scenario(
    'pointing at dates',
    [5, 11],
    [
      step({ type: 'WHY_NOT', to: { day: 6, month: 12 } }, 'turn', '5 November', {
        refused: 'both-changed',
        tells: [/stay in November, or keep day 5/],
      }),
      step({ type: 'MOVE', move: 'month 12' }, 'turn', '5 December', moved(1, '5 December')),
      step('day', 'day', '5 December'),
      step({ type: 'MOVE', move: 'day 31' }, 'again', '31 December', wins(2)),
    ],
    { except: NO_POINTER },
  ),
  scenario(
    'thinking again is no help',
    [1, 1],
    [
      step('Day', 'day', '1 January'),
      step(press('CANCEL'), 'turn', '1 January'),
      step('month', 'month', '1 January'),
      step(press('CANCEL'), 'turn', '1 January'),
      step('march', 'turn', '1 March', { ...moved(1, '1 March'), helped: false }),
    ],
    { except: NO_COACH },
  ),
  scenario(
    'hints go three steps, mark help, and start again after a move',
    [5, 1],
    [
      step('feb', 'turn', '5 February', { ...moved(1, '5 February'), helped: false }),
      step(press('HINT'), 'turn', '5 February', {
        tells: [/Hint 1 of 3: This position can be won/],
        helped: true,
      }),
      step(press('HINT'), 'turn', '5 February', { tells: [/Hint 2 of 3: .*5 - 2 = 3/] }),
      step(press('HINT'), 'turn', '5 February', { tells: [/Hint 3 of 3: Move to 21 February/] }),
      step(press('HINT'), 'turn', '5 February', { tells: [/Hint 3 of 3/] }),
      step('21', 'turn', '21 February', moved(2, '21 February')),
      step(press('HINT'), 'turn', '21 February', {
        tells: [/Hint 1 of 3: This position cannot be won/],
      }),
    ],
    { except: NO_COACH },
  ),
  scenario(
    'the map marks help',
    [1, 1],
    [
      step('2', 'turn', '2 January', { ...moved(1, '2 January'), helped: false }),
      step(press('PEEK'), 'turn', '2 January', { tells: [/19 more than/], helped: true }),
    ],
    { except: NO_COACH },
  ),
  scenario(
    'the map can be hidden again',
    [1, 1],
    [
      step(press('PEEK'), 'turn', '1 January'),
      step(press('HIDE_MAP'), 'turn', '1 January', { helped: true }),
    ],
    { except: chartOnly('they hide it with the control that shows it') },
  ),
  scenario(
    'the computer thinks before it moves, and an undo cuts that short',
    [1, 1],
    [
      step('2', null, '2 January'),
      step(press('UNDO'), 'turn', '1 January'),
      step(press('WAIT'), 'turn', '1 January'),
      step('3', null, '3 January'),
      step(press('WAIT'), 'turn', '20 January', { tells: [/The computer moved to 20 January/] }),
    ],
    {
      except: chartOnly('they wait for the pause'),
      setup: { opponent: 'computer', level: 'no-chance' },
      input: { pause: 500 },
    },
  ),
  scenario(
    'a puzzle refuses a mistake, typed or pointed at',
    [28, 11],
    [
      step('dec', 'turn', '28 November', {
        refused: 'mistake',
        tells: [/You moved to 28 December\. The computer moved to 31 December, and won\./],
      }),
      step({ type: 'MOVE', move: 'day 29' }, 'turn', '28 November', {
        refused: 'mistake',
        tells: [/The computer moved to 30 November, and would win from there/],
      }),
      step('30', 'turn', '30 December'),
    ],
    {
      except: chartOnly('they play their own puzzles'),
      setup: { opponent: 'computer', level: 'no-chance' },
      input: { isPuzzle: true },
    },
  ),
  scenario(
    'a review marks help, and a win adds to a score from elsewhere',
    [30, 12],
    [
      step({ type: 'RECOUNT', score: [3, 4] }, 'turn', '30 December', { helped: false }),
      step(press('REVIEW'), 'turn', '30 December', { helped: true }),
      step('31', 'again', '31 December', wins(1, 'Player 1 - 4, Player 2 - 4')),
    ],
    { except: chartOnly('their saves send these') },
  ),
  scenario(
    'Simple takes a finishing move',
    [1, 1],
    [
      step('dec', 'again', '31 December', {
        winner: 2,
        score: 'Human - 0, Computer - 1',
        tells: [
          /You moved to 1 December/,
          /The computer moved to 31 December/,
          /The computer won!/,
        ],
      }),
    ],
    { except: NO_COMPUTER, setup: { opponent: 'computer' } },
  ),
  scenario(
    'No Chance keeps the day 19 ahead of the month',
    [1, 1],
    [
      step('june', 'turn', '25 June', {
        turn: 2,
        tells: [/You moved to 20 June/, /The computer moved to 25 June/],
      }),
      step('29', 'turn', '29 October', { turn: 2, tells: [/The computer moved to 29 October/] }),
    ],
    {
      except: NO_COMPUTER,
      setup: { opponent: 'computer', first: 'computer', level: 'no-chance' },
      opening: {
        asks: 'turn',
        at: '20 January',
        turn: 2,
        tells: [/The computer moved to 20 January/],
      },
    },
  ),
  scenario(
    'the first letter of a typed answer starts a rematch, or ends the run of games',
    [30, 12],
    [
      step('31', 'again', '31 December', wins(1)),
      step('yeah', 'turn', '30 December'),
      step('31', 'again', '31 December', wins(1, 'Player 1 - 2, Player 2 - 0')),
      step('maybe', 'again', '31 December', { refused: 'not-a-choice', tells: [/yes or no/] }),
      step('n', null, '31 December'),
    ],
    { except: { strict: 'it has no rematch', web: 'buttons ask it' } },
  ),
  scenario(
    'the input ends after a win',
    [30, 12],
    [step('31', 'again', '31 December', wins(1)), step(press('END_OF_INPUT'), null, '31 December')],
    {
      except: {
        strict: 'it has no rematch',
        terminal: 'it just leaves',
        web: 'its input has no end',
      },
    },
  ),
];
