import { expect, test } from 'vitest';
import { FULL_MARKS, findingsFor, markWith, ownWords, runInProcess } from './in-process.ts';

const SLIPS = [
  ['welcome', 1, 'no welcome'],
  ['no-space', 1, 'one space'],
  ['prompt-newline', 1, 'no newline'],
  ['misspelt-month', 1, 'is spelt'],
  ['no-last-date', 1, 'before the winner'],
  ['no-last-newline', 1, 'and a newline'],
  ['always-ordinals', 1, 'plain number'],
  ['wrong-error', 2, 'one error message'],
  ['prompts-again', 2, 'without repeating the prompt'],
] as const;

const BUGS = [
  ['june-for-july', 1, "month's own name"],
  ['same-player', 1, 'turn passes'],
  ['two-errors', 2, 'one error message'],
  ['checks-nothing', 2, 'No bad answer of any kind'],
  ['short-august', 1, 'must be accepted'],
  ['no-last-day', 1, 'must be accepted'],
  ['wrong-winner', 1, 'names 31 December wins'],
  ['any-31st-wins', 1, 'names 31 December wins'],
  ['rereads-bad-number', 2, 'thrown away'],
  ['error-passes-turn', 2, 'turn passes'],
  ['crashes-on-words', 2, 'not a whole number'],
  ['parse-int', 2, 'not a whole number'],
  ['overflows', 2, 'January has 31 days'],
  ['first-letter', 2, '"day" or "month"'],
  ['one-retry', 2, 'must be refused'],
  ['gives-up', 2, 'must be refused'],
  ['leap-year', 2, 'February has 28 days'],
  ['long-june', 2, 'June has 30 days'],
  ['month-ignores-day', 2, 'February has 28 days'],
  ['same-day', 2, 'must move forward'],
  ['same-month', 2, 'must move forward'],
  ['backwards-on-retry', 2, 'must move forward'],
  ['month-backwards-on-retry', 2, 'must move forward'],
  ['day-deadlock', 2, 'deadlock'],
  ['deadlock-before-31', 2, 'deadlock'],
  ['month-deadlock', 2, 'deadlock'],
  ['ignores-start', 3, 'began on 1 January'],
  ['swapped-start', 3, 'DAY then MONTH'],
  ['no-ordinals', 3, 'as an ordinal'],
  ['eleven-st', 3, 'ends in th'],
  ['twenty-one-th', 3, 'ends in th'],
  ['one-one-is-default', 3, 'ordinal'],
] as const;

test.each([...SLIPS, ...BUGS])(
  'the bug %s is first caught at level %i',
  async (bug, level, rule) => {
    const { levels, failures, problem } = await findingsFor(bug);
    expect(problem).toBeNull();
    expect(([1, 2, 3] as const).find((each) => levels[each].passed < levels[each].total)).toBe(
      level,
    );
    expect(failures).toContainEqual(
      expect.objectContaining({ level, rule: expect.stringContaining(rule) }),
    );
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
  expect(reworded.logic).toEqual(plain.levels);
  expect(reworded.wording.length).toBeLessThanOrEqual(8);
  const rulesIn = ({ failures }) =>
    failures.flatMap(({ isWording, ruleId }) => (isWording ? [] : ruleId));
  expect(rulesIn(reworded)).toEqual(rulesIn(plain));
});

test.each([
  ['leap-year', 'The length of February is wrong.'],
  ['long-june', 'The length of June is wrong.'],
  ['checks-nothing', 'No bad answer of any kind gets the error message.'],
  ['one-retry', 'is not checked as well as a first try'],
  ['ignores-start', 'begin there'],
  ['june-for-july', 'own name'],
  ['rereads-bad-number', 'one too many'],
  ['leaves-line-end', 'nextInt() leaves'],
  ['crashes-on-words', 'not a whole number'],
])('%s is one finding', async (bug, words) => {
  expect((await findingsFor(bug)).failures).toMatchObject([
    { rule: expect.stringContaining(words) },
  ]);
});

test('a program that stops at its first error is one finding', async () => {
  const { failures } = await markWith(async (script) => {
    const { stdout } = runInProcess('none', script);
    const shown = stdout.replace(/(?<=again!\n).*/s, '');
    return { stdout: shown, stderr: '', ending: Number(shown !== stdout), seconds: 0 };
  });
  expect(failures).toMatchObject([{ rule: expect.stringContaining('read another answer') }]);
});

test('starting the turn again after an error is one fault', async () => {
  const { failures } = await findingsFor('restarts-turn');
  expect(failures.filter(({ isWording }) => !isWording)).toMatchObject([
    { rule: expect.stringContaining('The turn does not start again') },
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

test.each([
  ['none', []],
  ['any-case', ['letter case']],
  ['no-trim', ['padding']],
  ['reads-tokens', ['blank lines', 'two words on a line']],
  ['plain-digits', ['+5 and 05']],
  ['spins-at-end-of-input', []],
])('the variation %s passes, with its notes', async (variation, topics) => {
  const { passed, notes } = await findingsFor(variation);
  expect(passed).toBe(true);
  expect(new Set(notes.map(({ topic }) => topic))).toEqual(
    new Set([...topics, 'an early end of input']),
  );
});
