import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messagesOf } from '../src/cases/dialogue.ts';
import { STANDARD_BRIEF } from '../src/cases/scored.ts';
import { textReport } from '../src/reports/text.ts';
import {
  FULL_MARKS,
  expectSameLogic,
  findingsFor,
  markWith,
  ownWords,
  runInProcess,
} from './in-process.ts';

const swap = (from: RegExp | string, to) => (text: string) => text.replace(from, to);

test.each([
  ['a missing word', swap('or the month', 'or month'), 'words', 'the day-or-month prompt'],
  ['a small letter', swap('Turn', 'turn'), 'case', 'the turn line'],
  ['a space before a colon', swap('is:', 'is :'), 'spacing', 'the date line'],
  ['the same word lost twice', swap(' to pick', ''), 'words', 'the day prompt'],
  ['a slip in one branch only', swap("2's Turn", '2s Turn'), 'words', 'the turn line'],
  [
    'a blank line after the turn line',
    swap('Turn!', 'Turn!\n'),
    'blank-line',
    'the day-or-month prompt',
  ],
  [
    'a blank line before each date',
    swap('The current', '\nThe current'),
    'blank-line',
    'the date line',
  ],
  ['a blank line after each error', swap('again!', 'again!\n'), 'blank-line', 'the day prompt'],
  ['a ruled line', swap('The current', '-----\nThe current'), 'extra-text', 'the date line'],
  [
    'a line before each turn',
    swap('The current', 'Round 7\nThe current'),
    'extra-text',
    'the date line',
  ],
  ['each date twice', swap(/The current.*\n/, '$&$&'), 'extra-text', 'the turn line'],
  ['small letters throughout', (text) => text.toLowerCase(), 'case', 'the date line'],
  ['a space after each !', swap('!', '! '), 'spacing', 'the turn line'],
  ['days with a leading zero', swap(/is: (?=\d\D)/, 'is: 0'), 'number-style', 'the date line'],
  ['a space in each ordinal', swap(/(?<=\d)(st|nd|rd|th)/, ' $1'), 'spacing', 'the date line'],
  [
    'numbers before the turn line',
    swap('It is', 'DEBUG 3 4\nIt is'),
    'extra-text',
    'the turn line',
  ],
  [
    'a date in the winner line',
    swap('is the winner', 'got to December 31st, so is the winner'),
    'words',
    'the winner line',
  ],
  [
    'a count after the winner',
    swap('game!', 'game!\nYou won in 9 moves'),
    'farewell',
    'the winner line',
  ],
  [
    'praise for the winner',
    swap(/(Player \d) is the w.*/, '$&\nCongratulations $1!'),
    'farewell',
    'the winner line',
  ],
  [
    'a farewell that says "try again"',
    swap('game!', 'game!\nThanks for playing, try again soon!'),
    'farewell',
    'the winner line',
  ],
  [
    'a prompt that says "invalid"',
    swap('(day or month)', '(day or month, anything else is invalid)'),
    'words',
    'the day-or-month prompt',
  ],
  ['an error message with no newline', swap('again!\n', 'again!'), 'spacing', 'the error message'],
  ['a date line with no newline', swap(/(is: .*)\n/, '$1 '), 'spacing', 'the date line'],
  ['a prompt with a line below it', swap('pick: ', 'pick:\n> '), 'words', 'the day prompt'],
  [
    'a turn line before the winner',
    swap(/Player . is the w/, "It is Player 1's Turn!\n$&"),
    'extra-text',
    'the winner line',
  ],
  ['a small p for each player', swap('Player', 'player'), 'case', 'the turn line'],
  ['a farewell', swap('game!', 'game!\nThanks for playing.'), 'farewell', 'the winner line'],
  ['short month names', swap(/of (\w{3})\w*\n/, 'of $1\n'), 'month-name', 'the date line'],
  [
    'players in words',
    swap(/(?<=is Player )\d/, (n) => ['One', 'Two'][n - 1]),
    'number-style',
    'the turn line',
  ],
  ['colour', swap(/Player \d/, '\u001b[31m$&\u001b[0m'), 'colour', 'the date line'],
])('%s is named once, and hides no logic', async (_, reword, kind, message) => {
  const { wording, failures, logic, passed, checkByHand } = await findingsFor('none', reword);
  expect(checkByHand).toBeNull();
  expect(wording).toMatchObject([{ kind, message }]);
  expect(failures).toHaveLength(1);
  expect(logic).toEqual(FULL_MARKS);
  expect(passed).toBe(false);
});

/** Prints a line about each move, before the date that it led to. */
function echoing(echo, reword = (text) => text) {
  let player = '';
  return (text, answer) => {
    const date = answer && /is: (\d+)\w* of (\w+)/.exec(text);
    const line = date ? `${echo(player, date[1], date[2])}\n` : '';
    player = /Player (\d)'s/.exec(text)?.[1] ?? player;
    return line + reword(text);
  };
}

test.each([
  ['the move', (player, day, month) => `Player ${player} chose ${day} of ${month}`],
  ['the player', (player) => `Player ${player} has moved.`],
  ['its variables', (player, day) => `${day} ${player}`],
])('a line that echoes %s is not taken for the winner line', async (_, echo) => {
  for (const reword of [undefined, ownWords]) {
    const { logic, checkByHand } = await findingsFor('none', echoing(echo, reword));
    expect([logic, checkByHand]).toEqual([FULL_MARKS, null]);
  }
});

test('a line before each turn is one slip, even in a game of one move', async () => {
  const reword = swap(/^The current date is: (?!31\w* of Dec)/, 'Round 1\n$&');
  expect((await findingsFor('none', reword)).wording).toMatchObject([{ kind: 'extra-text' }]);
});

test('in a very short game, the day is not taken for the player', async () => {
  const brief = {
    ...STANDARD_BRIEF,
    setup: { ...STANDARD_BRIEF.setup, target: { day: 2, month: 1 } },
  };
  const { wording, failures } = await markWith(
    (script) => ({
      stdout: messagesOf(script)
        .map(({ text }) => ownWords(text))
        .join(''),
      stderr: '',
      ending: 0,
    }),
    { brief },
  );
  expect(failures).toHaveLength(wording.length);
});

test('a refused legal answer is not taken for a prompt', async () => {
  const { failures } = await findingsFor('wants-month-names');
  expect(failures.filter(({ level }) => level === 1)).toMatchObject([{ ruleId: 'legal' }]);
});

test('"wins the match" with no last date is two slips, and "match" is not March', async () => {
  const reword = swap('is the winner of the game', 'wins the match');
  const { wording, logic, checkByHand } = await findingsFor('no-last-date', reword);
  expect(wording.map(({ kind }) => kind)).toEqual(['words', 'missing-date']);
  expect([logic, checkByHand]).toEqual([FULL_MARKS, null]);
});

test('a program in another language is judged as well as one in English', async () => {
  const french = (text) =>
    ownWords(text)
      .replace('Today', 'Nous sommes le')
      .replace(/P(\d) to move/, 'Au joueur $1')
      .replace('Nope.', 'Réponse refusée.')
      .replace('Congratulations, P', 'Champion : joueur ');
  const { logic, checkByHand } = await findingsFor('long-june', french);
  expect([logic, checkByHand]).toEqual([(await findingsFor('long-june')).levels, null]);
});

test("a program wholly in its own words has each message's slip named", async () => {
  const { wording, logic, levels } = await findingsFor('none', ownWords);
  expect(wording.map(({ printed }) => printed)).toEqual([
    'Today: January 1\n',
    'P1 to move\n',
    'Raise what? ',
    'New day> ',
    'New month> ',
    'Congratulations, P2\n',
    'Nope.\n',
  ]);
  expect(logic).toEqual(FULL_MARKS);
  expect(levels[1].passed).toBe(0);
});

function withRemark(remarkOn) {
  let remark = '';
  return findingsFor('none', (text) => {
    const date = /is: (\w+) of (\w+)/.exec(text);
    if (date) remark = remarkOn(date[1], date[2]);
    return text.replace('Which day do you want to pick', `A day, please (${remark})`);
  });
}

test('a prompt that varies with the month is one slip', async () => {
  const { wording, logic } = await withRemark((_, month) => month.toUpperCase());
  expect(wording).toMatchObject([{ message: 'the day prompt' }]);
  expect(logic).toEqual(FULL_MARKS);
});

test('a prompt that keeps changing its words is unclear, and never wrong', async () => {
  const { failures } = await withRemark((day) => ['Hurry', 'Think', 'Relax'][parseInt(day) % 3]);
  expect(failures.filter(({ isWording }) => !isWording)).toMatchObject([{ ruleId: 'unclear' }]);
});

test('several changes to one message are one slip, and the first is pointed at', async () => {
  const reword = swap(/(is: \w+ of )(\w+)/, 'today $1$2.');
  const { failures } = await findingsFor('always-ordinals+misspelt-month', reword);
  expect(failures.map(({ printed, column }) => printed.slice(column))).toEqual([
    'today is: 1st of January.\n',
  ]);
});

test('a banner that ends in a blank line does not hide println for prompts', async () => {
  const { wording } = await findingsFor('welcome+prompt-newline', swap('Welcome!', 'Welcome!\n'));
  expect(wording.map(({ kind }) => kind)).toEqual(['banner', 'spacing']);
});

test('error messages that differ with the mistake, and echo it, are one slip', async () => {
  const complaint = (answer) =>
    /^-?\d+$/.test(answer) ? `${answer} will not do.` : `What is "${answer}"?`;
  const { wording, logic } = await findingsFor('none', (text, answer) =>
    text.replace(/Input invalid.*/, () => complaint(answer)),
  );
  expect(wording).toMatchObject([{ message: 'the error message' }]);
  expect(logic).toEqual(FULL_MARKS);
});

test.each([
  ['counts players from 0', swap(/(?<=Player )\d/, (n) => n - 1)],
  ['is a day ahead', swap(/(?<=is: )\d+/, (n) => Number(n) + 1)],
  [
    'prints a wrong date beside the right one',
    swap('It is', 'The current date is: 9 of May\nIt is'),
  ],
  ['complains of a legal answer', swap('Which', 'Input invalid, please try again!\nWhich')],
  ['leaves out the turn line', swap(/It is.*\n/, '')],
  ['leaves out the winner line', swap(/Player . is the winner.*/, '')],
  ['prints only a greeting', (text, answer) => (answer || !text.includes('Turn') ? '' : 'Hello\n')],
])('a program that %s has no logic marks', async (_, reword) => {
  const { logic, checkByHand } = await findingsFor('none', reword);
  expect([logic[1].passed, checkByHand]).toEqual([0, null]);
});

test.each([
  ['names the loser', swap(/(\d) is the winner/, (_, n) => `${3 - n} is the loser`)],
  [
    'names both players at the end',
    swap(/(\d) is the w.*/, (_, n) => `${n} beats Player ${3 - n}`),
  ],
  ['says that the winner loses', swap('is the winner of', 'loses')],
  ['calls the winner the loser', swap('winner', 'loser')],
  ['ends in words that it cannot read', swap(/Player (\d) is the w.*/, 'Bravo, joueur $1')],
  ['spells July as Juny', swap('July', 'Juny')],
  ['names no winner', swap(/Player \d is the winner/, 'That is the end')],
  ['calls the players A and B', swap(/(?<=Player )\d/, (n) => 'AB'[n - 1])],
  ['gives the month as a number', swap(/ of [A-Z]\w+\n/, ' of 1\n')],
  ['gives the date on two lines', swap(/The current date is: (\w+) of/, 'Day: $1\nMonth:')],
  ['has one prompt for every question', swap(/^(Do you|Which).*/, '$&\nYour answer: ')],
])('a program that %s is left to be checked by hand', async (_, reword) => {
  const findings = await findingsFor('none', reword);
  expect(findings.checkByHand).toMatchObject({ part: 'logic' });
  expect(
    findings.failures.filter(({ isWording, ruleId }) => !isWording && ruleId !== 'unclear'),
  ).toEqual([]);
  expect(textReport(findings)).toContain('check by hand');
});

test('month 13 is seen to be accepted, whatever is printed as its name', async () => {
  const { checkByHand } = await findingsFor(
    'checks-nothing',
    swap('undefined', 'Invalid month number'),
  );
  expect(checkByHand).toBeNull();
});

test('a prompt may name the right player, and the date that was picked', async () => {
  let player = '';
  const { logic } = await findingsFor('none', (text) => {
    player = /Player \d/.exec(text)?.[0] ?? player;
    const date = /is: (\d+)\w* of (\w+)/.exec(text);
    const news = date && player ? `The new date is ${date[1]} ${date[2]}\n` : '';
    if (text.includes('winner')) player = '';
    return news + text.replace('Do you', `${player}, do you`);
  });
  expect(logic).toEqual(FULL_MARKS);
});

test.each([
  ['beside the target', swap('It is', 'The target date is: 31 of December\nIt is')],
  ['on one line with the player', swap(/(is: .*)\n/, '$1, and ')],
  ['beside the start date', swap('It is', 'Start date: 1 January\nIt is')],
])('a date %s hides no logic', async (_, reword) => {
  expect((await findingsFor('none', reword)).logic).toEqual(FULL_MARKS);
});

test('the last date may be left out by a program that echoes the month', async () => {
  const echo = swap(/Player \d is the winner/, 'We are in December\n$&');
  expect((await findingsFor('no-last-date', echo)).logic).toEqual(FULL_MARKS);
});

test('a blank line in place of the error message is one fault, and no slip', async () => {
  const { failures } = await findingsFor('none', swap(/Input invalid.*/, ''));
  expect(failures).toMatchObject([{ isWording: false, level: 2 }]);
});

test('a bad answer that is ignored in silence is no slip', async () => {
  const { logic, wording } = await findingsFor('prompts-again', swap(/Input invalid.*\n/, ''));
  // Odd input may be skipped, so that one case passes.
  expect(logic[2].passed).toBe(1);
  expect(wording).toEqual([]);
});

test('lost input is named whatever the wording, and the logic is marked by typing', async () => {
  const findings = await findingsFor('new-reader+eleven-st', ownWords);
  expect(findings.problem.kind).toBe('loses-piped-input');
  expect(findings.logic).toEqual((await findingsFor('eleven-st')).levels);
  expect(findings.failures.filter(({ isWording }) => !isWording)).toMatchObject([
    { title: 'Lost its piped input' },
    { level: 3, printed: 'Today: May 11st\n' },
  ]);
});

test('a report shows the slip, and the fault behind it', async () => {
  const report = textReport(await findingsFor('prompt-newline+day-deadlock'));
  const prompt = 'Do·you·want·to·increase·the·day·or·the·month?·(day·or·month):·';
  expect(report).toContain(
    `  Expected   ${prompt}\n  Printed    ${prompt}↵\n${' '.repeat(13 + prompt.length)}^\n`,
  );
  expect(report).toContain('Logic, leaving aside 1 wording slip: 17/17');
  expect(report).toContain('deadlock');
});

test('each printed line has a row of its own', async () => {
  expect(textReport(await findingsFor('long-june'))).toMatch(
    /Printed {4}The·current·date·is:·31·of·June↵\n {13}\^\n {13}It·is·Player/,
  );
});

test('a crash is shown with its stderr', async () => {
  expect(textReport(await findingsFor('crashes-on-words'))).toMatch(
    /Crashed after the answer "ghjk" \(level 2.*Stderr.*For input string/s,
  );
});

test('a program with many faults is run at most 80 times', async () => {
  let runs = 0;
  const quirks =
    'same-day+same-month+parse-int+day-deadlock+eleven-st+no-trim+any-case+reads-tokens';
  const { failures } = await markWith((script, isTyped) => {
    runs++;
    return runInProcess(quirks, script, { isTyped, reword: ownWords });
  });
  expect(failures.length).toBeGreaterThan(3);
  expect(runs).toBeLessThanOrEqual(80);
});

test('no mixture of slips changes the logic marks', async () => {
  const rewordings = [
    swap('The current date is:', 'Date ='),
    swap('It is Player', 'Now player'),
    swap(' (day or month)', ''),
    swap('pick: ', 'choose:\n'),
    swap('Turn!', 'Turn!\n'),
    swap('Input invalid, please', 'Sorry,'),
    swap('is the winner of the game', 'wins'),
    (text) => text.toUpperCase(),
  ];
  const bugs = ['none', 'same-day', 'day-deadlock', 'leap-year', 'wrong-winner', 'eleven-st'];
  const property = fc.asyncProperty(
    fc.subarray(rewordings),
    fc.subarray(['welcome', 'prompts-again', 'no-last-newline']),
    fc.constantFrom(...bugs),
    async (chosen, quirks, bug) => {
      const reword = (text) => chosen.reduce((result, change) => change(result), text);
      const reworded = await findingsFor([bug, ...quirks].join('+'), reword);
      expectSameLogic(reworded, (await findingsFor(bug)).levels);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: Number(process.env.RUNS ?? 12) });
});
