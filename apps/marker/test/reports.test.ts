import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scriptOf } from '../../../test/commands.ts';
import { STUDENT, markAsJson, marker } from './marker.ts';

const student = (quirk: string) => [process.execPath, STUDENT, quirk];

test('our own game gets full marks, and no notes', () => {
  expect(markAsJson([process.execPath, scriptOf('days-of-the-year')])).toMatchObject({
    status: 0,
    passed: true,
    failures: [],
    notes: [],
  });
});

test('CRLF, stderr and the exit status cost no marks', () => {
  const { status, notes } = markAsJson(student('untidy'));
  expect(status).toBe(0);
  expect(notes).toContainEqual(expect.objectContaining({ topic: 'exit status' }));
});

test('a new reader for each question is recognised, and passes when typed to', () => {
  expect(markAsJson(student('new-reader'))).toMatchObject({
    status: 1,
    problem: { kind: 'loses-piped-input' },
  });
  expect(markAsJson(student('new-reader'), ['--typed'])).toMatchObject({ status: 0 });
});

test('an error message on stderr is one failure, and is called that', () => {
  expect(markAsJson(student('error-on-stderr')).failures).toMatchObject([
    { level: 2, rule: expect.stringContaining('standard error') },
  ]);
});

test('a hang on any bad input is one failure, and costs no legal game', () => {
  const { levels, failures } = markAsJson(student('hangs-on-bad-input'), ['--timeout', '5']);
  expect(failures).toMatchObject([{ level: 2, kind: 'hang' }]);
  expect(levels[1].passed).toBe(levels[1].total);
});

test('a crash is shown with its stderr', () => {
  expect(marker([], student('crashes-on-words')).stdout).toMatch(
    /Crash at level 2.*Stderr.*For input string/s,
  );
});

test('a wrong text is shown with its white space, and a caret under the difference', () => {
  const prompt = 'Do·you·want·to·increase·the·day·or·the·month?·(day·or·month):·';
  expect(marker([], student('prompt-newline')).stdout).toContain(
    `  Expected   ${prompt}\n  Printed    ${prompt}↵\n${' '.repeat(13 + prompt.length)}^\n`,
  );
});

test.skipIf(process.platform === 'win32')(
  'a fault deep in a game gets a short input that reproduces it',
  () => {
    const { failures } = markAsJson(student('eleven-st'));
    expect(failures).toHaveLength(1);
    expect(failures[0].input.split('\n').length).toBeLessThan(8);
    expect(execSync(failures[0].reproduce, { encoding: 'utf8' })).toContain(failures[0].printed);
  },
);
