import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messagesOf, textOf } from '../src/cases/dialogue.ts';
import { parseMessages } from '../src/cases/messages-file.ts';
import { STANDARD_BRIEF, scoredCases } from '../src/cases/scored.ts';
import { FULL_MARKS, findingsFor } from './in-process.ts';
import { MODEL_GAME, folderOf, markAsJson, marker } from './marker.ts';

const variant = (rules) => ({ ...STANDARD_BRIEF, setup: { ...STANDARD_BRIEF.setup, ...rules } });

test.each([
  [{ leap: true }, 'must be accepted'],
  [{ target: { day: 25, month: 12 } }, 'ends on 25 December'],
  [{ target: { day: 31, month: 3 } }, "may pass the target's"],
  [{ last: 'loses' }, 'names that date loses'],
])("last year's solution fails under %j", async (rules, rule) => {
  const { failures, wording } = await findingsFor('none', undefined, { brief: variant(rules) });
  expect(failures).toContainEqual(expect.objectContaining({ rule: expect.stringContaining(rule) }));
  expect(wording).toEqual([]);
});

test.each([
  ['leap-year', { leap: true }],
  ['wrong-winner', { last: 'loses' }],
])('the bug %s is right under %j', async (bug, rules) => {
  expect((await findingsFor(bug, undefined, { brief: variant(rules) })).passed).toBe(true);
});

test('every variant has cases at each level, and each ends on its target', () => {
  const dates = fc.integer({ min: 2, max: 365 }).map((day) => new Date(2001, 0, day));
  const property = fc.property(dates, fc.boolean(), (date, leap) => {
    const target = { day: date.getDate(), month: date.getMonth() + 1 };
    const cases = scoredCases(variant({ target, leap }));
    expect(new Set(cases.map(({ level }) => level))).toEqual(new Set([1, 2, 3]));
    for (const scored of cases.filter(({ hasOddInput }) => !hasOddInput)) {
      const messages = messagesOf(scored);
      expect(messages.at(-1)).toMatchObject({
        answersRead: scored.answers.length,
        kind: 'winner',
        date: target,
      });
      if (scored.level < 3) expect(textOf(messages).includes('invalid')).toBe(scored.level === 2);
    }
  });
  const corners = [
    [0, 2],
    [1, 1],
    [1, 28],
    [11, 1],
    [3, 30],
  ];
  const examples = corners.map(([month, day]): [Date, boolean] => [
    new Date(2001, month, day),
    true,
  ]);
  fc.assert(property, { seed: 14, numRuns: Number(process.env.RUNS ?? 12), examples });
});

test('our own game gets full marks under the same rules', () => {
  const rules = ['--leap', '--target', '29 Feb', '--last', 'loses'];
  expect(markAsJson([process.execPath, MODEL_GAME, ...rules], rules)).toMatchObject({
    status: 0,
    grade: 100,
    notes: [],
  });
});

test("a course's own texts are the exact ones", async () => {
  const brief = { ...STANDARD_BRIEF, texts: parseMessages('turn: Over to {player}.\nday: Day?') };
  const reword = (text) =>
    text.replace(/It is Player (\d).*/, 'Over to $1.').replace(/Which day.*/, 'Day? ');
  expect((await findingsFor('none', reword, { brief })).levels).toEqual(FULL_MARKS);
  expect((await findingsFor('none', undefined, { brief })).wording).toMatchObject([
    { expected: 'Over to 1.\n' },
    { expected: 'Day? ' },
  ]);
});

test('a line for a dead end is demanded only there', async () => {
  const brief = { ...STANDARD_BRIEF, texts: parseMessages('dead-end: No way on!') };
  const { wording, logic } = await findingsFor('none', undefined, { brief });
  expect(wording).toMatchObject([
    { expected: 'No way on!\n', cases: expect.arrayContaining(['month in December']) },
  ]);
  expect(wording[0].cases).not.toContain('days out of range');
  expect(logic).toEqual(FULL_MARKS);
});

test('a messages file is read as people type it', () => {
  expect(
    parseMessages('# Ours\r\n\r\n Day or month = "Which?"\r\nINVALID\tNo: again  \r\n'),
  ).toEqual({
    field: 'Which?',
    refusal: 'No: again\n',
  });
});

test('text that was pasted from a web page is read as plain text, and the teacher is told', () => {
  const notices = [];
  const pasted = '# Ours\ninvalid: Try\u00a0again\u200b\u202f!';
  expect(parseMessages(pasted, (notice) => notices.push(notice))).toEqual({
    refusal: 'Try again !\n',
  });
  expect(notices).toEqual([expect.stringMatching(/^Line 2 .*no-break space/)]);
});

test('a curly apostrophe is demanded only in double quotes', () => {
  expect(() => parseMessages('invalid: That’s wrong')).toThrow('line 1: the invalid text holds ’');
  expect(parseMessages('invalid: "That’s wrong"')).toEqual({ refusal: 'That’s wrong\n' });
});

test.each([
  ['greeting: Hi', 'line 1: "greeting: Hi" must be NAME: TEXT'],
  ['\nturn: Your go', 'line 2: the turn text must hold {player}'],
  ['day: A\nday: B', 'an earlier line'],
  ['', 'no text'],
])('the messages %j are refused, with the cause', (content, cause) => {
  expect(() => parseMessages(content)).toThrow(cause);
});

test('--export gives dialogues for the handout, in the words of the course', () => {
  const folder = folderOf({ texts: 'winner: {player} has won.' });
  marker(['--export', folder, '--target', '25 Dec', '--messages', join(folder, 'texts')]);
  const dialogues = readFileSync(join(folder, 'dialogues.txt'), 'utf8');
  expect(dialogues.match(/: 25(th)? of December\n[12] has won/g)).toHaveLength(3);
  expect(dialogues).toContain('(day or month): day\nWhich day do you want to pick: ');
  expect(dialogues).toContain('Input invalid');
});
