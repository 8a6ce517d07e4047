import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { messagesOf, textOf } from '../src/cases/dialogue.ts';
import { scoredCases } from '../src/cases/scored.ts';
import { play } from './student.cjs';
import { folderOf, runMarker } from './marker.ts';

const cases = scoredCases().filter(({ hasOddInput }) => !hasOddInput);
const LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const atLevel = (level: number) => cases.filter((scored) => scored.level === level);
const messagesAt = (level: number) => atLevel(level).flatMap(messagesOf);
const textAt = (level: number) => textOf(messagesAt(level));

test('every exact case ends in a win on its last answer, and types nothing that the brief leaves open', () => {
  for (const scored of cases) {
    expect(messagesOf(scored).at(-1)).toMatchObject({
      kind: 'winner',
      answersRead: scored.answers.length,
    });
    expect(
      scored.answers.filter((answer) =>
        /^$|\s|^\+|^0\d|^(?!day$|month$)(?:[dD][aA][yY]|[mM][oO][nN][tT][hH])$/.test(answer),
      ),
    ).toEqual([]);
    expect(scored.start !== undefined).toBe(scored.level === 3);
  }
});

test('level 1 is all legal, with both winners, every month and the last day of each', () => {
  expect(textAt(1)).not.toContain('invalid');
  expect(new Set(textAt(1).match(/\d(?= is the winner)/g))).toEqual(new Set(['1', '2']));
  const namedDays = messagesAt(1).filter((_, index, all) => all[index - 1]?.kind === 'day');
  for (const [index, day] of LENGTHS.entries()) {
    expect(namedDays.map(({ date }) => date)).toContainEqual({ day, month: index + 1 });
  }
});

test("level 2 has every dead end, and oversteps every month's end", () => {
  const refusals = messagesAt(2).flatMap(({ refusal, date }) =>
    refusal ? { ...refusal, at: date } : [],
  );
  for (const [index, day] of LENGTHS.entries()) {
    const month = index + 1;
    const name = new Date(2001, index).toLocaleString('en', { month: 'long' });
    expect(refusals.map(({ message }) => message)).toContain(`${name} has ${day} days.`);
    expect(refusals).toContainEqual(
      expect.objectContaining({
        message: `The ${month < 12 ? 'day' : 'month'} cannot go any higher from here.`,
        at: { day: month < 12 ? day : 30, month },
      }),
    );
  }
});

test('level 3 has every ordinal', () => {
  expect(new Set(textAt(3).match(/\d+(st|nd|rd|th)/g)).size).toBe(31);
});

test('level 3 tries every kind of bad answer that level 2 tries, at each question', () => {
  const kindsAt = (level: number) =>
    messagesAt(level).flatMap(({ refusal }, index, all) => {
      const question = refusal && all.slice(0, index).findLast((message) => !message.refusal);
      return question ? `${question.kind} ${refusal.message.replace(/from \d.*/, '')}` : [];
    });
  expect(new Set(kindsAt(3))).toEqual(new Set(kindsAt(2)));
});

test('the exported files hold what an independent solution prints', () => {
  const folder = folderOf();
  // A variant was exported there before.
  runMarker(['--export', folder, '--target', '5 Mar']);
  expect(runMarker(['--export', folder]).status).toBe(0);
  const stems = readdirSync(folder).flatMap((name) =>
    name.endsWith('.in') ? name.slice(0, -3) : [],
  );
  expect(stems).toHaveLength(cases.length);
  for (const stem of stems) {
    const [args, input, output] = ['args', 'in', 'out'].map((kind) =>
      readFileSync(join(folder, `${stem}.${kind}`), 'utf8'),
    );
    let printed = '';
    play('none', args.match(/\d+/g) ?? [], {
      read: () => input,
      write: (text) => (printed += text),
    });
    expect(printed).toBe(output);
  }
});
