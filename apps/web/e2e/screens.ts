import { CHART, link } from './app.ts';
import type { Way } from './arrive.ts';

const LONG_NAMES = { names: ['Maximiliana Wollstonecraft-Featherstone', 'W'.repeat(40)] };
const ROWS = { skulls: [13, 13, 13, 10, 1], toss: 'any', first: 'human' };
const MARIENBAD = { skulls: [1, 3, 5, 7], toss: 'any', first: 'human' };
const FIRST_STEP = { start: { day: 15, month: 10 }, opponent: 'computer' };
const FRIENDS = { names: ['Ann', 'Bo'] };
const under = (place: string, address: string) => address.replace('#', `#/${place}/`);

/** They are visited in this order, and each finds the games that those before it have saved. */
export const SCREENS: [name: string, ...way: Way][] = [
  ['the offer to keep progress', '#/', [], 'Keep your progress'],
  ['home', '#/', [], 'day streak'],
  ['the ladder', '#/ladder/nim', [], 'Marienbad'],
  ['the first move of Days', link('days', '', { last: 'loses' }), [], '31 December loses'],
  [
    'Days with the map and a hint',
    link('days', 'd5m10'),
    ['Map', 'Hint', 'Hint', 'Hint'],
    'Hint 3',
  ],
  ['Days with long names and a refusal', link('days', 'd28m9', LONG_NAMES), [['5/2']], 'either'],
  ['Days against the computer', link('days', '', FIRST_STEP), [], 'All levels'],
  ['Days, won on the ladder', link('days', 'd16d31', FIRST_STEP), [['dec']], 'Next: Simple'],
  ['Days, won', link('days', 'd31m12', LONG_NAMES), [], 'Play again'],
  ["a friend's link", link('days', 'd28', FRIENDS), [['nov']], "Ann's turn"],
  ['an older link', link('days', 'd28', FRIENDS), [], 'lost nothing'],
  ['a link with different moves', link('days', 'd28m10', FRIENDS), [], 'Keep both'],
  [
    'a refused set-up',
    link('days', 'd2'),
    ['New game', ['Start date', '31 nov']],
    'November has 30',
  ],
  ['house rules', link('nim', '', { toss: [1, 4], first: 'human' }), ['New game'], 'Tosses'],
  ['the story', link('nim'), [], 'Skip the story'],
  [
    'the story, over rows',
    link('nim', '', { ...MARIENBAD, first: 'computer' }),
    [],
    'Skip the story',
  ],
  ['the menu', link('nim', 't2'), ['More'], 'Messages'],
  ['the rules', link('nim', 't2'), ['Rules'], 'walking holiday'],
  ['sharing', link('nim', 't2'), ['Share'], 'Download'],
  [
    'Nim with 50 skulls',
    link('nim', '', { skulls: 50, first: 'human' }),
    ['Skip the story', 'Map'],
    'To win, leave',
  ],
  ['the Nim options', link('nim', 't2'), ['Options', ['x']], 'whole number'],
  ['Nim, won', link('nim', 't2'), [['2']], 'Second helping'],
  ['Nim, lost', link('nim', 't2'), [['3']], 'where it went wrong'],
  ['Nim in rows', link('nim', '', ROWS), ['Hint'], 'Hint 1'],
  ['the map of rows', link('nim', '', MARIENBAD), ['Map'], 'Paired'],
  ['a question for the row', link('nim', '', MARIENBAD), [['2']], 'From which row?'],
  ['Days with its statechart', link('days', 'd5'), [CHART, ['x']], 'not-a-date'],
  ['Nim with its statechart', link('nim', 't2'), [CHART, 'Hint'], 'Last event: HINT'],
  ['Marienbad with its statechart', link('nim', '', MARIENBAD), [CHART, 'Skull 1'], 'Timeline'],
  ['an ending with its statechart', link('nim', 't2'), [CHART, ['2']], 'Second helping'],
  [
    'the inspector dialog',
    link('nim', 't2'),
    [CHART, 'Open in Stately inspector'],
    'Nothing has been',
  ],
  [
    'a review of Days',
    under('review', link('days', 'd5m2m12d31')),
    ['Previous move', 'Show the better move'],
    'Move to 20',
  ],
  [
    'a review of Nim',
    under('review', link('nim', 't2t1t1')),
    ['Previous move', 'Map', 'Show the winning idea'],
    'To win, leave',
  ],
  ['a review that would count as help', under('review', link('days', 'd5')), [], 'is not over'],
  ['a game with limits', link('nim', '', { ...ROWS, without: ['map'] }), [], 'No map'],
  ['home, with that set-up and a game to continue', '#/', [], 'Start your set-up'],
  ['the scores', '#/scores', [['From a link', 'nonsense']], 'not a Last Move game'],
  ['a bad link', '#1.days', [], 'will not open'],
  ['the list of puzzles', '#/learn', [], 'Many rows'],
  ['a mistake in a puzzle', '#/puzzle/piles-2', [['1']], 'A mistake'],
  ['working Days out', under('backwards', link('days')), ['Safe', 'Safe'], 'Not quite'],
  ['working rows out', under('backwards', link('nim', '', ROWS)), ['Show'], 'too big'],
  ['a solved puzzle', '#/puzzle/one-1', [['1']], 'Next puzzle'],
  ['a solved puzzle of Days', '#/puzzle/one-5', [['dec']], 'Next puzzle'],
  ['Nim for three', '#/learn', ['Nim for three players'], 'gang up'],
  [
    'a link for a class',
    under('class', link('nim', '', { without: ['map'] })),
    [],
    'The map is switched off',
  ],
  ['a worksheet', under('worksheet', link('nim')), [], 'Key: Nim'],
];

/** It is in the browser's storage from the start. */
export const SAVED_GAME = JSON.stringify({
  savedAt: 1,
  link: link('days', 'd31m12', LONG_NAMES).replace('.1.0.', '.2.0.'),
});
