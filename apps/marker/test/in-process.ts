import pLimit from 'p-limit';
import { expect } from 'vitest';
import { argsOf, inputOf } from '../src/cases/case.ts';
import { STANDARD_BRIEF, scoredCases } from '../src/cases/scored.ts';
import { marksFrom } from '../src/marking/marks.ts';
import { playCases } from '../src/marking/play.ts';
import { runnerOf } from '../src/running/runner.ts';
import { play } from './student.cjs';

// The student's program is called here, not spawned: these tests would need thousands of processes.

const standardCases = scoredCases();

/** `reword` is given each message that the program prints, and the last answer that it read. */
export function runInProcess(
  quirk,
  script,
  { isTyped = false, reword = (text, _answer) => text } = {},
) {
  const isOneByOne = isTyped || !quirk.includes('new-reader');
  const chunks = isOneByOne ? script.answers.map((answer) => `${answer}\n`) : [inputOf(script)];
  let [stdout, answer] = ['', ''];
  function write(text: string) {
    stdout += text;
    if (stdout.length > 50_000) throw new Error('Endless output');
  }
  const read = () => (answer = chunks.shift() ?? '');
  try {
    play(quirk, argsOf(script), { read, write }, (text) => reword(text, answer.trim()));
    return { stdout, stderr: '', ending: 0, seconds: 0 };
  } catch (error) {
    return { stdout, stderr: `Error: ${error.message}\n  at main`, ending: 1, seconds: 0 };
  }
}

/** Marks as a machine with two processors would. */
export async function markWith(
  launch,
  {
    brief = STANDARD_BRIEF,
    jobs = 1,
    command = ['x'],
    startTool = async () => ({ ending: 0, seconds: 0 }),
  } = {},
) {
  const cases = brief === STANDARD_BRIEF ? standardCases : scoredCases(brief);
  const runner = runnerOf(
    async (game, { reader, extraSeconds }) => launch(game, reader !== undefined, extraSeconds),
    pLimit(jobs),
    { processors: 2, startTool },
  );
  const ran = { command, source: null, passedOver: [], leftOut: [], folder: '.' };
  const marks = marksFrom(await playCases(runner, cases), ran);
  return { ...marks, name: 'x', student: '', studentId: '', grade: null };
}

const plainFindings = new Map();

/** Many tests look at the same program in the brief's own words, so that is marked only once. */
export function findingsFor(quirk: string, reword?, options?) {
  const mark = () =>
    markWith((script, isTyped) => runInProcess(quirk, script, { isTyped, reword }), options);
  if (reword || options) return mark();
  if (!plainFindings.has(quirk)) plainFindings.set(quirk, mark());
  return plainFindings.get(quirk);
}

export const FULL_MARKS = {
  1: { passed: 17, total: 17 },
  2: { passed: 25, total: 25 },
  3: { passed: 16, total: 16 },
};

/** A case with odd input is judged by its last line, so it is lost if that line is unclear. */
export function expectSameLogic({ logic, checkByHand }, levels) {
  for (const level of [1, 2, 3]) {
    const mayLose = checkByHand && level > 1 ? [0, 1] : [0];
    expect(mayLose).toContain(levels[level].passed - logic[level].passed);
  }
}

/** Shares hardly a word with the brief. */
export const ownWords = (text: string) =>
  text
    .replace(/The current date is: (\w+) of (\w+)/, 'Today: $2 $1')
    .replace(/It is Player (\d)'s Turn!/, 'P$1 to move')
    .replace(/Do you want.*: /, 'Raise what? ')
    .replace(/Which (\w+).*: /, 'New $1> ')
    .replace(/Input invalid.*!/, 'Nope.')
    .replace(/Player (\d) is the winner.*!/, 'Congratulations, P$1');
