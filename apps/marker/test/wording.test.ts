import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textReport } from '../src/reports/text.ts';
import { FULL_MARKS, findingsFor, markWith, ownWords, runInProcess } from './in-process.ts';
import { play } from './student.cjs';

const swap = (from: RegExp | string, to) => (text: string) => text.replace(from, to);

test.each([
  ['a missing word', swap('or the month', 'or month'), 'words', 'the day-or-month prompt'],
  ['a small letter', swap('Turn', 'turn'), 'case', 'the turn line'],
  ['a space before a colon', swap('is:', 'is :'), 'spacing', 'the date line'],
  ['the same word lost twice', swap(' to pick', ''), 'words', 'the day prompt'],
  ['a slip in one branch only', swap("2's Turn", '2s Turn'), 'words', 'the turn line'],
  ['a blank line after the turn line', swap('Turn!', 'Turn!\n'), 'blank-line', 'the turn line'],
  [
    'a blank line before each date',
    swap('The current', '\nThe current'),
    'blank-line',
    'the date line',
  ],
  ['a blank line after each error', swap('again!', 'again!\n'), 'blank-line', 'the error message'],
  ['a ruled line', swap('The current', '-----\nThe current'), 'extra-text', 'the date line'],
  [
    'a line before each turn',
    swap('The current', 'Round 7\nThe current'),
    'extra-text',
    'the date line',
  ],
  ['each date twice', swap(/The current.*\n/, '$&$&'), 'extra-text', 'the date line'],
  ['small letters throughout', (text) => text.toLowerCase(), 'case', 'the date line'],
  ['a space after each !', swap('!', '! '), 'spacing', 'the turn line'],
  ['days with a leading zero', swap(/is: (?=\d\D)/, 'is: 0'), 'number-style', 'the date line'],
  ['a space in each ordinal', swap(/(?<=\d)(st|nd|rd|th)/, ' $1'), 'number-style', 'the date line'],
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
  const { wording, failures, logic, passed } = await findingsFor('none', reword);
  expect(wording).toMatchObject([{ kind, message }]);
  expect(failures).toHaveLength(1);
  expect(logic).toEqual(FULL_MARKS);
  expect(passed).toBe(false);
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

test.each([
  ['the month in capitals', (_, month) => month.toUpperCase()],
  ['a mood', (day) => ['Hurry', 'Think', 'Relax'][Number.parseInt(day) % 3]],
])('a prompt that varies with %s is one slip', async (_, remarkOn) => {
  let remark = '';
  const { wording, logic } = await findingsFor('none', (text) => {
    const date = /is: (\w+) of (\w+)/.exec(text);
    if (date) remark = remarkOn(date[1], date[2]);
    return text.replace('Which day do you want to pick', `A day, please (${remark})`);
  });
  expect(wording).toMatchObject([{ message: 'the day prompt' }]);
  expect(logic).toEqual(FULL_MARKS);
});

test('each of several slips in one line is pointed at', async () => {
  const reword = swap(
    /(is: \w+ of )(\w+)/,
    (_, start, month) => `${start}${month.toLowerCase()}.\n`,
  );
  const { failures } = await findingsFor('always-ordinals', reword);
  expect(failures.map(({ printed, column }) => printed.slice(column))).toEqual([
    '.\n',
    '\n',
    'january.\n',
    'st of january.\n',
  ]);
});

test('a banner that ends in a blank line does not hide println for prompts', async () => {
  const { wording } = await findingsFor('welcome+prompt-newline', swap('Welcome!', 'Welcome!\n'));
  expect(wording.map(({ kind }) => kind)).toEqual(['banner', 'spacing']);
});

test('error messages that differ with the mistake, and echo it, are one slip', async () => {
  const { wording, logic } = await markWith(async (script) => {
    const typed = [...script.answers];
    let answer = '';
    let stdout = '';
    const complaint = () =>
      /^-?\d+$/.test(answer) ? `${answer} will not do.` : `What is "${answer}"?`;
    const io = {
      read: () => (typed.length > 0 ? `${(answer = typed.shift())}\n` : ''),
      write: (text) => (stdout += text.replace(/Input invalid.*/, complaint)),
    };
    try {
      play('none', script.start ? [script.start.day, script.start.month] : [], io);
    } catch {
      // The unscored games end early.
    }
    return { stdout, stderr: '', ending: 0, seconds: 0 };
  });
  expect(wording).toMatchObject([{ message: 'the error message' }]);
  expect(logic).toEqual(FULL_MARKS);
});

test.each([
  ['calls the winner the loser', swap('winner', 'loser')],
  ['names no winner', swap(/Player \d is the winner/, 'That is the end')],
  ['names no player', swap(/Player \d's/, 'your')],
  ['names no month', swap(/ of \w+\n/, '\n')],
  ['counts players from 0', swap(/(?<=Player )\d/, (n) => n - 1)],
  ['is a day ahead', swap(/(?<=is: )\d+/, (n) => Number(n) + 1)],
  [
    'prints a wrong date beside the right one',
    swap('It is', 'The current date is: 9 of May\nIt is'),
  ],
  ['ends on a wrong date, in other words', swap(/The.*31 of December/, 'We end on 30 December')],
  ['adds a wrong date after a move', swap('pick: ', 'pick: The new date is 32 May\n')],
  ['asks the wrong player', swap('Do you', 'Player 1, do you')],
  [
    'praises the loser',
    swap(/Player (\d) is the w.*/, (line, n) => `${line}\nCongratulations Player ${3 - n}!`),
  ],
  ['asks a third player, after an echo', swap(/Which (\w+)/, 'You chose $1\nPlayer 3, which $1')],
  ['adds a wrong date to the turn line', swap('It is', 'Date: 32 May\nIt is')],
  ['complains of a legal answer', swap('Which', 'Input invalid, please try again!\nWhich')],
])('a program that %s has no logic marks', async (_, reword) => {
  expect((await findingsFor('none', reword)).logic[1].passed).toBe(0);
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
  ['on two lines', swap(/The current date is: (\w+) of/, 'Day: $1\nMonth:')],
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
  expect(logic[2].passed).toBe(0);
  expect(wording).toEqual([]);
});

test('lost input is named whatever the wording, and the logic is marked by typing', async () => {
  const findings = await findingsFor('new-reader+eleven-st', ownWords);
  expect(findings.problem.kind).toBe('loses-piped-input');
  expect(findings.logic).toEqual((await findingsFor('eleven-st')).levels);
  expect(findings.failures.filter(({ isWording }) => !isWording)).toMatchObject([
    { kind: 'crash' },
    { level: 3, printed: 'Today: May 11st\n' },
  ]);
});

test('a report shows the slip, and the fault that it used to hide', async () => {
  const report = textReport(await findingsFor('prompt-newline+day-deadlock'));
  const prompt = 'Do·you·want·to·increase·the·day·or·the·month?·(day·or·month):·';
  expect(report).toContain(
    `  Expected   ${prompt}\n  Printed    ${prompt}↵\n${' '.repeat(13 + prompt.length)}^\n`,
  );
  expect(report).toContain('Logic, leaving aside 1 wording slip: 17/17');
  expect(report).toContain('deadlock');
});

test('a crash is shown with its stderr', async () => {
  expect(textReport(await findingsFor('crashes-on-words'))).toMatch(
    /Crash at level 2.*Stderr.*For input string/s,
  );
});

test('a program with many faults is run at most 80 times', async () => {
  let runs = 0;
  const { failures } = await markWith(async (script, { typist }) => {
    runs++;
    return runInProcess('same-day+same-month+parse-int+day-deadlock+eleven-st+no-trim', script, {
      typist,
    });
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
      const { logic } = await findingsFor([bug, ...quirks].join('+'), reword);
      expect(logic).toEqual((await findingsFor(bug)).levels);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: Number(process.env.RUNS ?? 12) });
});
