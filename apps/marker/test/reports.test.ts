import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { textReport } from '../src/reports/text.ts';
import { run } from '../src/running/run.ts';
import { findingsFor, markWith, runInProcess } from './in-process.ts';
import { MODEL_GAME, isWindows, markAsJson, student } from './marker.ts';

test('our own game gets full marks, and no notes', () => {
  expect(markAsJson([process.execPath, MODEL_GAME])).toMatchObject({
    status: 0,
    passed: true,
    failures: [],
    notes: [],
  });
});

test('CRLF, stderr and the exit status cost no marks', () => {
  const { status, notes } = markAsJson(student('untidy'), ['--level', '1']);
  expect(status).toBe(0);
  expect(notes).toContainEqual(expect.objectContaining({ topic: 'exit status' }));
});

test('colour codes on stderr are dropped, so that they look like no stack trace', async () => {
  const command = [process.execPath, '--eval', "process.stderr.write('Oops\\n\\x1b[0m')"];
  expect((await run({ command, folder: '.', env: {}, seconds: 60 })).stderr).toBe('Oops\n');
});

test('an error message on stderr is one failure, and is called that', async () => {
  const { failures } = await markWith(async (script) => {
    const played = runInProcess('none', script);
    const errors = /Input invalid.*\n/g;
    return {
      ...played,
      stdout: played.stdout.replace(errors, ''),
      stderr: played.stdout.match(errors)?.join('') ?? '',
    };
  });
  expect(failures).toMatchObject([
    { level: 2, title: 'Printed the error message on standard error' },
  ]);
});

test('a student on Windows is given a command for PowerShell, wherever the marker ran', async () => {
  const report = textReport(
    await findingsFor('long-june', undefined, { command: ['python3', "Ann's.py"] }),
  );
  expect(report).toContain(
    "PowerShell 'day','31','month','2','4','6','9','11','12' | py 'Ann''s.py'",
  );
});

test.skipIf(isWindows)('a fault deep in a game gets a short input that reproduces it', async () => {
  const { failures } = await findingsFor('eleven-st', undefined, { command: student('eleven-st') });
  expect(failures).toHaveLength(1);
  expect(failures[0].input.split('\n').length).toBeLessThan(8);
  expect(execSync(failures[0].reproduce, { encoding: 'utf8' })).toContain(failures[0].printed);
});
