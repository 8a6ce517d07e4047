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

// He opens on five by tossing two, and No Chance leaves 4k + 1: so each of his tosses is known.

const OPENING: Outcome = {
  asks: 'toss',
  at: '3 skulls',
  story: [/Mr\. Smart.*Ostrogoths/, /one, two or three skulls/],
  tells: [/ONE, TWO: he tosses two skulls/],
};

function scenario(name: string, steps: Step[], more: Partial<Scenario> = {}): Scenario {
  return {
    name: `Nim: ${name}`,
    game: 'nim',
    setup: {},
    except: {},
    opening: OPENING,
    steps,
    ...more,
  };
}

const humanFirst = (skulls: number): Partial<Scenario> => ({
  setup: { skulls, first: 'human', level: 'no-chance' },
  opening: { asks: 'toss', at: `${skulls} skulls` },
});

const WIN = step('2', 'again', '1 skull', {
  winner: 2,
  score: 'Human - 1, Computer - 0',
  tells: [
    /You rattle your chains and toss two skulls\./,
    /grinning at the chieftain/,
    /Congratulations/,
  ],
});

const LOSS = step('1', 'again', '1 skull', {
  winner: 1,
  score: 'Human - 0, Computer - 1',
  tells: [
    /toss one skull\./,
    / ONE: he tosses one skull into/,
    /grinning at you/,
    /You lose!.*human stew/,
  ],
});

const NO = step('no', null, '1 skull', { tells: [/Come back soon/] });

const MENU = [
  step('o', 'skulls', '3 skulls'),
  step('7', 'first', '3 skulls'),
  step('human', 'level', '3 skulls'),
  step('no-chance', 'toss', '7 skulls', { tells: [/lays the table afresh/] }),
];

const BUTTONS = { web: 'buttons ask it' };

/** Plays the steps, with two bad answers before the one at `index`. */
function loop(
  steps: Step[],
  index: number,
  text: string,
  reason: string,
  words: RegExp,
  more: Partial<Scenario> = {},
): Scenario {
  const { asks, at } = steps[index - 1] ?? more.opening ?? OPENING;
  const bad = step(text, asks, at, { refused: reason, tells: [words] });
  return scenario(
    `bad answer "${text}" for ${asks} (${reason})`,
    steps.toSpliced(index, 0, bad, bad),
    {
      ...more,
      isLoop: true,
    },
  );
}

const FROM_EIGHT = [
  step('1', 'toss', '5 skulls'),
  step('3', 'again', '1 skull', { winner: 2, score: 'Human - 0, Computer - 1' }),
];

const IN_THE_STORY: Partial<Scenario> = {
  except: chartOnly('they skip the story'),
  input: { waitsForStory: true },
  opening: { asks: null, at: '5 skulls', story: [/Mr\. Smart.*Ostrogoths/] },
};

const NO_HOUSE_RULES = { strict: 'it has no house rules' };

const ROWS: Partial<Scenario> = {
  setup: { skulls: [1, 2, 3], toss: 'any', opponent: 'human' },
  opening: { asks: 'toss', at: '1, 2, 3 skulls', story: [/You, Player 1 and Player 2.*prisoners/] },
  except: NO_HOUSE_RULES,
};

const FROM_ROWS = [
  step('2', 'row', '1, 2, 3 skulls'),
  step('2', 'toss', '1, 0, 3 skulls', { tells: [/Player 1 tosses two skulls from row 2/] }),
  // Only one row has three, so the row goes unasked.
  step('3', 'again', '1, 0, 0 skulls', {
    winner: 2,
    score: 'Player 1 - 0, Player 2 - 1',
    tells: [/three skulls from row 3/, /grinning at Player 1/, /Player 2 wins/],
  }),
];

export const NIM_SCENARIOS: Scenario[] = [
  loop([WIN], 0, '1.5', 'not-a-number', /whole number/i),
  loop([WIN], 0, '4', 'out-of-range', /between 1 and 3/i),
  // Simple never takes the last skull, so from three he leaves two or one. Seed 1 leaves two.
  loop(
    [
      step('2', 'toss', '2 skulls'),
      step('1', 'again', '1 skull', { winner: 1, score: 'Human - 1, Computer - 0' }),
    ],
    1,
    '3',
    'more-than-remain',
    /Only 2 skulls remain/,
    {
      setup: { skulls: 5, first: 'human' },
      opening: { asks: 'toss', at: '5 skulls' },
    },
  ),
  loop(FROM_EIGHT, 1, 'O', 'options-locked', /Too late for options/, humanFirst(8)),
  loop(MENU, 1, 'many', 'not-a-number', /no whole number.*From 5 to 50/),
  loop(MENU, 1, '51', 'out-of-range', /No fewer than 5, no more than 50/),
  loop(MENU, 2, 'me', 'not-a-choice', /Human or Computer!/, { except: BUTTONS }),
  loop(MENU, 3, 'easy', 'not-a-choice', /Simple(, Cunning)? or No Chance!/, { except: BUTTONS }),
  loop([WIN, NO], 1, 'maybe', 'not-a-choice', /Yes or No, you/, { except: BUTTONS }),
  loop(FROM_ROWS, 0, '1 from 4', 'no-such-row', /numbered 1 to 3/, ROWS),
  loop(FROM_ROWS, 0, '4', 'more-than-remain', /No row has more than 3 skulls/, ROWS),
  loop(FROM_ROWS, 0, '0', 'out-of-range', /from 1 upwards/i, ROWS),
  loop(FROM_ROWS, 1, 'top', 'not-a-number', /whole number/i, ROWS),
  loop(FROM_ROWS, 1, '0', 'no-such-row', /numbered 1 to 3/, ROWS),
  loop(FROM_ROWS, 1, '1', 'more-than-remain', /Row 1 has only 1 skull left/, ROWS),
  loop(
    [
      step('4', 'again', '0 skulls', {
        winner: 1,
        score: 'Human - 1, Computer - 0',
        tells: [/toss four skulls/, /looks under the table/, /Congratulations/],
      }),
    ],
    0,
    '2',
    'out-of-range',
    /1, 3 or 4/,
    {
      setup: { skulls: 4, toss: [1, 3, 4], last: 'wins', first: 'human' },
      opening: {
        asks: 'toss',
        at: '4 skulls',
        story: [/one, three or four skulls.*tosses the last skull wins/],
      },
      except: NO_HOUSE_RULES,
    },
  ),
  scenario(
    'rows, by pointing and thinking again',
    [
      step({ type: 'WHY_NOT', to: { skulls: [1, 2, 0] } }, 'toss', '1, 2, 3 skulls', {
        refused: 'out-of-range',
        tells: [/between 1 and 2/i],
      }),
      step('1', 'row', '1, 2, 3 skulls'),
      step(press('CANCEL'), 'toss', '1, 2, 3 skulls'),
      step({ type: 'MOVE', move: 'take 2 from 3' }, 'toss', '1, 2, 1 skulls', {
        tells: [/Player 1 tosses two skulls from row 3/],
      }),
    ],
    { ...ROWS, setup: { ...ROWS.setup, toss: [1, 2] }, except: NO_POINTER },
  ),
  scenario(
    'redo brings back his reply too',
    [
      step('1', 'toss', '9 skulls'),
      step(press('UNDO'), 'toss', '13 skulls', { tells: [/Back to 13 skulls/], helped: true }),
      step(press('REDO'), 'toss', '9 skulls', { tells: [/toss one skull/, /he tosses three/] }),
    ],
    { ...humanFirst(13), except: NO_COACH },
  ),

  scenario('a loss, a rematch, a win and a farewell', [
    { ...LOSS, helped: false },
    step('yes', 'toss', '3 skulls', {
      tells: [/skulls.*(steaming|set out again|bay leaf)/, /ONE, TWO: /],
    }),
    { ...WIN, score: 'Human - 1, Computer - 1' },
    NO,
  ]),
  scenario('tossing the last skull loses', [
    step('3', 'again', '0 skulls', {
      winner: 1,
      score: 'Human - 0, Computer - 1',
      tells: [/toss three skulls\./, /threw it in yourself/, /You lose!/],
    }),
  ]),
  scenario(
    'No Chance leaves one more than a multiple of four',
    [
      step('1', 'toss', '9 skulls', {
        tells: [/toss one skull\./, /ONE, TWO, THREE: he tosses three skulls/],
      }),
      step('3', 'toss', '5 skulls', {
        tells: [/toss three skulls\./, / ONE: he tosses one skull/],
      }),
    ],
    humanFirst(13),
  ),
  scenario('the options and the score carry over, and the menu opens again', [
    ...MENU,
    step('1', 'toss', '5 skulls'),
    step('2', 'again', '1 skull', { winner: 2, score: 'Human - 0, Computer - 1' }),
    step('yes', 'toss', '7 skulls'),
    step('o', 'skulls', '7 skulls'),
    step('5', 'first', '7 skulls'),
    step('computer', 'level', '7 skulls'),
    step('simple', 'toss', '3 skulls'),
    { ...WIN, score: 'Human - 1, Computer - 1' },
  ]),
  scenario(
    'the strict game opens its menu once',
    [
      ...MENU,
      step('o', 'toss', '7 skulls', { refused: 'options-locked', tells: [/Too late for options/] }),
    ],
    { except: { terminal: 'its menu stays open', web: 'its menu stays open' } },
  ),
  scenario(
    'the friendly menu stays open, and cancelling it changes nothing',
    [
      ...MENU,
      step(press('OPTIONS'), 'skulls', '7 skulls'),
      step('9', 'first', '7 skulls'),
      step(press('CANCEL'), 'toss', '7 skulls'),
      step('1', 'toss', '5 skulls', { helped: false }),
    ],
    { except: { strict: 'it opens its menu once' } },
  ),
  scenario(
    'the friendly menu offers Cunning',
    [
      ...MENU.slice(0, 3),
      step('cunning', 'toss', '7 skulls', { tells: [/lays the table afresh/] }),
    ],
    { except: { strict: 'it has two levels' } },
  ),
  scenario(
    'help outlasts the options',
    [
      step(press('HINT'), 'toss', '3 skulls', { tells: [/Hint 1 of 3: This position can be won/] }),
      ...MENU,
      step('1', 'toss', '5 skulls', { helped: true }),
    ],
    { except: NO_COACH },
  ),
  scenario(
    'the map marks help from inside the options',
    [
      step('o', 'skulls', '3 skulls'),
      step(press('PEEK'), 'skulls', '3 skulls', { tells: [/multiple of four/] }),
      step(press('CANCEL'), 'toss', '3 skulls'),
      { ...WIN, helped: true },
    ],
    { except: NO_COACH },
  ),
  scenario(
    'the map of a finished game is no help',
    [WIN, step(press('PEEK'), 'again', '1 skull', { helped: false })],
    { except: NO_COACH },
  ),
  scenario(
    'the map can be hidden again',
    [
      step(press('PEEK'), 'toss', '3 skulls'),
      step(press('HIDE_MAP'), 'toss', '3 skulls', { helped: true }),
    ],
    { except: chartOnly('they hide it with the control that shows it') },
  ),
  scenario(
    'he opens only after the story, and thinks before each toss',
    [
      step(press('WAIT'), null, '5 skulls'),
      step(press('BEGIN'), null, '5 skulls'),
      step(press('WAIT'), 'toss', '3 skulls', { tells: [/ONE, TWO: he tosses two skulls/] }),
      step('1', null, '2 skulls'),
      step(press('UNDO'), 'toss', '3 skulls'),
      step(press('WAIT'), 'toss', '3 skulls'),
    ],
    { ...IN_THE_STORY, input: { waitsForStory: true, pause: 500 } },
  ),
  scenario(
    'a visit to the options does not skip the story',
    [
      step(press('OPTIONS'), 'skulls', '5 skulls'),
      step(press('CANCEL'), null, '5 skulls', { story: [/Mr\. Smart.*Ostrogoths/] }),
      step(press('OPTIONS'), 'skulls', '5 skulls'),
      step('8', 'first', '5 skulls'),
      step('c', 'level', '5 skulls'),
      step('n', null, '8 skulls', { story: [/Mr\. Smart.*Ostrogoths/] }),
      step(press('BEGIN'), 'toss', '5 skulls'),
    ],
    IN_THE_STORY,
  ),
  scenario(
    'a puzzle refuses a mistake, and has no options',
    [
      step('o', 'toss', '3 skulls', { refused: 'not-a-number' }),
      step('3', 'toss', '3 skulls', { refused: 'mistake', tells: [/That loses at once/] }),
      step({ type: 'MOVE', move: 'take 1' }, 'toss', '3 skulls', {
        refused: 'mistake',
        tells: [/You tossed 1, leaving 2\. The chieftain tossed 1, leaving 1, and won\./],
      }),
      WIN,
    ],
    { except: chartOnly('they play their own puzzles'), input: { isPuzzle: true } },
  ),
  scenario(
    'a review marks help, and a win adds to a score from elsewhere',
    [
      step({ type: 'RECOUNT', score: [3, 4] }, 'toss', '3 skulls', { helped: false }),
      step(press('REVIEW'), 'toss', '3 skulls', { helped: true }),
      { ...WIN, score: 'Human - 4, Computer - 4' },
    ],
    { except: chartOnly('their saves send these') },
  ),
  scenario(
    'by buttons alone',
    [
      step(press('OPTIONS'), 'skulls', '3 skulls'),
      step('8', 'first', '3 skulls'),
      step({ type: 'CHOOSE', choice: 'human' }, 'level', '3 skulls'),
      step({ type: 'CHOOSE', choice: 'no-chance' }, 'toss', '8 skulls'),
      step({ type: 'MOVE', move: 'take 1' }, 'toss', '5 skulls'),
      step(press('UNDO'), 'toss', '8 skulls'),
      step({ type: 'MOVE', move: 'take 2' }, 'toss', '5 skulls'),
      step({ type: 'MOVE', move: 'take 2' }, 'again', '1 skull', {
        winner: 2,
        score: 'Human - 0, Computer - 1',
      }),
      step({ type: 'CHOOSE', choice: 'no' }, null, '1 skull'),
    ],
    { except: NO_POINTER },
  ),
  scenario(
    'the input ends at the offer of a rematch',
    [WIN, { ...NO, deed: press('END_OF_INPUT') }],
    {
      except: { terminal: 'it just leaves', web: 'its input has no end' },
    },
  ),
];
