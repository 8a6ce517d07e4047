import { expect, test, vi } from 'vitest';
import { argsOf, inputOf, type Script } from '../src/cases/case.ts';
import { scoredCases } from '../src/cases/scored.ts';
import type { Program } from '../src/program.ts';
import { findingsOf } from '../src/reports/findings.ts';
import { markSubmission } from '../src/submissions.ts';
import { play } from './student.cjs';

// The student's program is called here, not spawned: this file would need 2,700 processes.
// The other files mark it as a real process.
vi.mock('../src/program.ts', () => ({
  async runScript({ command: [quirk] }: Program, script: Script) {
    const chunks = [inputOf(script)];
    let stdout = '';
    function write(text: string) {
      stdout += text;
      if (stdout.length > 50_000) throw new Error('Endless output');
    }
    try {
      play(quirk, argsOf(script), { read: () => chunks.shift() ?? '', write });
      return { stdout, stderr: '', ending: 0, seconds: 0 };
    } catch (error) {
      return { stdout, stderr: (error as Error).stack, ending: 1, seconds: 0 };
    }
  },
}));

const cases = scoredCases();

async function findingsFor(quirk: string) {
  const program = { command: [quirk], folder: '.', seconds: 1, isTyped: false };
  const marking = { cases, jobs: 1, onProgress() {} };
  return findingsOf(await markSubmission(quirk, program, undefined, marking));
}

test.each([
  ['welcome', 1, 'no welcome'],
  ['no-space', 1, 'one space'],
  ['prompt-newline', 1, 'no newline'],
  ['misspelt-month', 1, 'The current date is'],
  ['short-august', 1, 'must be accepted'],
  ['no-last-day', 1, 'must be accepted'],
  ['wrong-winner', 1, 'names 31 December wins'],
  ['any-31st-wins', 1, 'names 31 December wins'],
  ['no-last-date', 1, 'before the winner'],
  ['no-last-newline', 1, 'and a newline'],
  ['always-ordinals', 1, 'plain number'],
  ['wrong-error', 2, 'one error message'],
  ['prompts-again', 2, 'without repeating the prompt'],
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
  ['ignores-start', 3, 'begin there'],
  ['swapped-start', 3, 'DAY then MONTH'],
  ['no-ordinals', 3, 'ordinal'],
  ['eleven-st', 3, 'ordinal'],
  ['twenty-one-th', 3, 'ordinal'],
  ['one-one-is-default', 3, 'ordinal'],
])('the bug %s is first caught at level %i', async (bug, level, rule) => {
  const { levels, failures, problem } = await findingsFor(bug);
  expect(problem).toBeNull();
  expect(([1, 2, 3] as const).find((each) => levels[each].passed < levels[each].total)).toBe(level);
  expect(failures).toContainEqual(
    expect.objectContaining({ level, rule: expect.stringContaining(rule) }),
  );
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
