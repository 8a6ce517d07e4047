import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textReport } from '../src/reports/text.ts';
import {
  FULL_MARKS,
  expectSameLogic,
  findingsFor,
  markWith,
  ownWords,
  runInProcess,
} from './in-process.ts';

const SLIPS = [
  ['welcome', 1, 'Printed text before the game'],
  ['no-space', 1, 'Changed the spacing of the day-or-month prompt'],
  ['prompt-newline', 1, 'with no newline'],
  ['misspelt-month', 1, "Changed a month's name"],
  ['no-last-date', 1, 'Left out the last date'],
  ['no-last-newline', 1, 'and a newline'],
  ['always-ordinals', 1, 'plain number'],
  ['wrong-error', 2, 'Changed the words of the error message'],
  ['prompts-again', 2, 'Repeated a prompt'],
] as const;

const BUGS = [
  ['june-for-july', 1, 'Printed another date in place of 31 July'],
  ['same-player', 1, 'Gave the turn to the wrong player'],
  ['short-august', 1, 'must be accepted'],
  ['no-last-day', 1, 'Printed a needless error message after the answer "30"'],
  ['leaves-line-end', 1, 'needless error message after the answer "month"'],
  ['wrong-winner', 1, 'Named the wrong winner'],
  ['any-31st-wins', 1, 'Ended the game on 31 January'],
  ['two-errors', 2, 'one error message too many'],
  ['checks-nothing', 2, 'and none does'],
  ['rereads-bad-number', 2, 'one error message too many'],
  ['error-passes-turn', 2, 'Gave the turn to the other player after a bad answer'],
  ['loses-turn', 2, 'Gave the turn to the other player after a bad answer'],
  ['crashes-on-words', 2, 'Crashed after the answer "ghjk"'],
  ['parse-int', 2, 'Accepted "5abc" as the day'],
  ['crashes-on-two-signs', 2, 'Crashed after the answer "--3"'],
  ['overflows', 2, 'January has 31 days'],
  ['first-letter', 2, 'too few error messages for the bad answers up to "days"'],
  ['one-retry', 2, 'as well as a first try'],
  ['gives-up', 2, 'must be refused'],
  ['leap-year', 2, 'Accepted 29 February'],
  ['long-june', 2, 'Accepted 31 June. June has 30 days'],
  ['month-ignores-day', 2, 'February has 28 days'],
  ['same-day', 2, 'Accepted "1" as the day on 1 January'],
  ['same-month', 2, 'must move forward'],
  ['backwards-on-retry', 2, 'must move forward'],
  ['month-backwards-on-retry', 2, 'must move forward'],
  ['day-deadlock', 2, 'Accepted "day" on 31 January'],
  ['deadlock-before-31', 2, 'deadlock'],
  ['month-deadlock', 2, 'deadlock'],
  ['ignores-start', 3, 'Did not start on 30 December'],
  ['swapped-start', 3, 'DAY and MONTH'],
  ['no-ordinals', 3, 'as an ordinal'],
  ['eleven-st', 3, 'Printed "11st" for "11th"'],
  ['twenty-one-th', 3, 'ends in th'],
  ['one-one-is-default', 3, 'ordinal'],
] as const;

/** In other words, these hide what a line means: "P1" may be a name, or may be the loser. */
const UNCLEAR_IN_OWN_WORDS = ['same-player', 'wrong-winner', 'checks-nothing', 'one-retry'];

test.each([...SLIPS, ...BUGS])(
  'the bug %s is first caught at level %i',
  async (bug, level, words) => {
    const { levels, failures, problem, checkByHand } = await findingsFor(bug);
    expect([problem, checkByHand]).toEqual([null, null]);
    expect(([1, 2, 3] as const).find((each) => levels[each].passed < levels[each].total)).toBe(
      level,
    );
    const explained = failures
      .filter((failure) => failure.level === level)
      .map(({ title, rule }) => `${title}. ${rule}`);
    expect(explained).toContainEqual(expect.stringContaining(words));
    for (const { rule } of failures) expect(rule).toMatch(/^[A-Z](?!.*\. [A-Z]).*\.$/);
  },
);

test.each(SLIPS)('%s is one slip, and costs no logic mark', async (slip) => {
  const { wording, failures, logic } = await findingsFor(slip);
  expect(wording).toHaveLength(1);
  expect(failures).toHaveLength(1);
  expect(logic).toEqual(FULL_MARKS);
});

test.each(BUGS)('%s never passes as wording, in any words', async (bug) => {
  const plain = await findingsFor(bug);
  expect(plain.wording).toEqual([]);
  expect(plain.logic).toEqual(plain.levels);

  const reworded = await findingsFor(`${bug}+welcome`, ownWords);
  expectSameLogic(reworded, plain.levels);
  expect(reworded.wording.length).toBeLessThanOrEqual(8);
  expect(reworded.checkByHand !== null).toBe(UNCLEAR_IN_OWN_WORDS.includes(bug));
  const titlesIn = ({ failures }) =>
    failures.flatMap(({ isWording, title }) => (isWording ? [] : title));
  if (!reworded.checkByHand) expect(titlesIn(reworded)).toEqual(titlesIn(plain));
});

test.each([
  'checks-nothing',
  'one-retry',
  'month-ignores-day',
  'june-for-july',
  'rereads-bad-number',
  'leaves-line-end',
  'crashes-on-words',
  'loses-turn',
])('%s is one finding', async (bug) => {
  expect((await findingsFor(bug)).failures).toHaveLength(1);
});

test('a turn that never passes is not blamed on bad answers', async () => {
  const { failures } = await findingsFor('same-player');
  expect(failures.map(({ ruleId }) => ruleId)).toEqual(['turn', 'winner']);
});

test('a program that stops at its first error is one finding', async () => {
  const { failures } = await markWith(async (script) => {
    const { stdout } = runInProcess('none', script);
    const shown = stdout.replace(/(?<=again!\n).*/s, '');
    return { stdout: shown, stderr: '', ending: Number(shown !== stdout), seconds: 0 };
  });
  expect(failures).toMatchObject([
    {
      title: expect.stringContaining('after the answer "asdf"'),
      rule: expect.stringContaining('read another answer'),
    },
  ]);
});

test('starting the turn again after an error is one fault', async () => {
  const { failures } = await findingsFor('restarts-turn');
  expect(failures.filter(({ isWording }) => !isWording)).toMatchObject([
    { title: 'Started the turn again after a bad answer' },
  ]);
});

test('each dead end is a finding of its own', async () => {
  const { failures } = await findingsFor('day-deadlock+month-deadlock');
  expect(failures.map(({ input, answersRead }) => input.split('\n')[answersRead - 1])).toEqual([
    'day',
    'month',
  ]);
});

test('a program that reads on after the winner line keeps its marks, and is told', async () => {
  const { passed, notes } = await markWith(async (script) => ({
    ...runInProcess('none', script),
    stderr: 'java.util.NoSuchElementException: No line found',
    ending: 1,
  }));
  expect(passed).toBe(true);
  expect(notes.at(-1).message).toContain('reads on after the winner line');
});

test.each(BUGS.filter(([, level]) => level === 2))(
  'the bug %s is caught at level 3 when only a start date brings it out',
  async (bug) => {
    const { levels } = await findingsFor(`${bug}@3`);
    expect(levels[2]).toEqual(FULL_MARKS[2]);
    expect(levels[3].passed).toBeLessThan(16);
  },
);

test('a crash on a blank line costs a case at levels 2 and 3, and is explained', async () => {
  const findings = await findingsFor('crashes-on-blank');
  expect(Object.values(findings.levels).map(({ passed }) => passed)).toEqual([17, 24, 15]);
  expect(findings.notes).toEqual([]);
  expect(findings.failures).toMatchObject([
    { level: 2, title: 'Crashed in a game with blank lines and other odd answers' },
  ]);
});

test.each(['two-errors-for-words', 'refuses-the-next-number'])(
  'one error too many, from %s, is blamed on neither the bad answer nor the good one',
  async (bug) => {
    const report = textReport(await findingsFor(bug));
    expect(report).toMatch(
      /Printed one error message too many.*Where +at or before answer 6, "12"/s,
    );
    expect(report).not.toMatch(/Accepted|second error/);
  },
);

async function expectTrueTitles(quirks: string[]) {
  for (const { title } of (await findingsFor(quirks.join('+'))).failures) {
    const [, deed, answer] = /^(Accepted|Printed no error message for) "(\S+)"/.exec(title) ?? [];
    const ways = deed === 'Accepted' ? ['takes'] : ['takes', 'silent'];
    if (deed) expect(ways.some((way) => quirks.includes(`${way}:${answer}`))).toBe(true);
  }
}

test('a program is told that it accepted an answer only if it did', async () => {
  // Each gets no error, one or two, and may then be read as far as it is a number.
  const quirksFor = (answer) =>
    fc.constantFrom('', `silent:${answer}`, `twice:${answer}`, `takes:${answer}`);
  const answers = ['five', 'month', '5abc', '4th', '7.5'];
  const property = fc.asyncProperty(fc.tuple(...answers.map(quirksFor)), (quirks) =>
    expectTrueTitles(quirks),
  );
  const twoForOne = ['silent:five', 'silent:month', 'twice:5abc', 'takes:4th', ''];
  await fc.assert(property, {
    seed: 38,
    numRuns: Number(process.env.RUNS ?? 15),
    examples: [[twoForOne]],
  });
});

test.each(['blank-costs-turn', 'blank-number-costs-turn'])(
  '%s costs a case at levels 2 and 3',
  async (bug) => {
    for (const reword of [undefined, ownWords]) {
      const { logic, failures } = await findingsFor(bug, reword);
      expect(Object.values(logic).map(({ passed }) => passed)).toEqual([17, 24, 15]);
      expect(failures.filter(({ isWording }) => !isWording)).toMatchObject([
        { title: expect.stringContaining('wrong player') },
      ]);
    }
  },
);

const hintsFor = async (bug: string, command = ['java', 'Days']) =>
  (await findingsFor(bug, undefined, { command })).failures.flatMap(({ hint }) => hint ?? []);

test.each([
  ['never-equal', 'answer.equals("day")'],
  ['leaves-line-end', 'nextInt() left'],
  ['always-month', 'answer.equals("day")'],
  ['names-from-one', 'printed February for January, which is one month off'],
  ['june-for-july', 'printed June for July'],
  ['lengths-from-one', 'January is shorter than it is'],
  ['less-than-length', 'January is shorter than it is'],
  ['long-june', 'June is longer than it is'],
  ['no-last-day', 'November is shorter than it is'],
  ['leap-year', 'February is longer than it is'],
])('the bug %s gets a hint', async (bug, hint) => {
  expect(await hintsFor(bug)).toContainEqual(expect.stringContaining(hint));
});

test('a hint about a length names the month of the game that it is shown with', async () => {
  const { failures } = await findingsFor('lengths-from-one');
  expect(failures).toContainEqual(
    expect.objectContaining({
      title: 'Accepted 31 April',
      hint: expect.stringContaining('April is longer'),
    }),
  );
});

test.each(['wants-month-names', 'checks-nothing', 'month-ignores-day', 'ignores-start'])(
  'the bug %s gets no hint about something else',
  async (bug) => expect(await hintsFor(bug)).toEqual([]),
);

test('a Python program gets no hint about ==', async () => {
  expect(await hintsFor('never-equal', ['python3', 'days.py'])).toEqual([]);
});

test.each([
  ['none', []],
  ['skips-blanks', ['blank lines']],
  ['blank-restarts-turn', ['blank lines']],
  ['any-case', ['letter case']],
  ['no-trim', ['padding']],
  ['reads-tokens', ['blank lines', 'two words on a line']],
  ['plain-digits', ['+5 and 05']],
  ['spins-at-end-of-input', []],
])('the variation %s passes, with its notes', async (variation, topics) => {
  const { passed, notes } = await findingsFor(variation);
  expect(passed).toBe(true);
  expect(new Set(notes.map(({ topic }) => topic))).toEqual(new Set(topics));
});
