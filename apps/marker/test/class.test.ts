import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { XMLParser } from 'fast-xml-parser';
import { afterAll, describe, expect, test } from 'vitest';
import { FEW_CASES, MODEL_GAME, folderOf, isWindows, marker } from './marker.ts';

const FORMULA = '=1+1, "<b>&\u001b[2J';

// Windows allows no such folder name.
describe.skipIf(isWindows)('a class', () => {
  const folder = folderOf({}, afterAll);
  const programs = {
    [FORMULA]: `console.error(']]>\\0\\x1b[31m\\x9b'); console.log('</failure>\\x1b[2J'); process.exit(1)`,
    broken: 'this is not JavaScript',
    good: `process.argv.splice(2, 0, ...${JSON.stringify(FEW_CASES)});
      ${readFileSync(MODEL_GAME, 'utf8').replace(/^#!.*/, '')}`,
  };
  for (const [name, code] of Object.entries(programs)) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, 'main.cjs'), code);
  }
  writeFileSync(join(folder, 'register.txt'), '');

  function report(...flags: string[]) {
    const build = `"${process.execPath}" --check *.cjs`;
    const { status, stdout } = marker(
      [...FEW_CASES, '--level=1', '--each', folder, '--build', build, ...flags],
      [process.execPath, 'main.cjs'],
    );
    expect(status).toBe(1);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    return stdout;
  }

  test('as text, ends in a row for each sub-folder', () => {
    expect(report().split('\n').slice(-4, -1)).toEqual([
      expect.stringMatching(/^0\/\d+ .*FAILED {2}=1\+1/),
      expect.stringMatching(/^- +- +- +broken \(build, check by hand\)$/),
      expect.stringMatching(/passed {2}good$/),
    ]);
  });

  test('as JSON, keeps names whole and says why a build failed', () => {
    expect(JSON.parse(report('--json')).submissions).toMatchObject([
      { name: FORMULA, passed: false },
      {
        name: 'broken',
        problem: { kind: 'build', output: expect.stringContaining('SyntaxError') },
      },
      { name: 'good', passed: true },
    ]);
  });

  test('as CSV, holds no formula', () => {
    expect(parse(report('--csv'), { columns: true })).toMatchObject([
      { submission: `'=1+1, "<b>&\ufffd[2J`, level_1_passed: '0', result: 'failed' },
      { submission: 'broken', first_problem: expect.stringContaining('The build failed') },
      { submission: 'good', result: 'passed' },
    ]);
  });

  test('as JUnit, is well-formed XML', () => {
    const parser = new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: '',
      htmlEntities: true,
      processEntities: { maxTotalExpansions: 1e6 },
    });
    const suites = parser.parse(report('--junit'), true).testsuites.testsuite;
    expect(suites).toMatchObject([
      { name: '=1+1, "<b>&\ufffd[2J', failures: suites[0].tests },
      { name: 'broken', errors: suites[1].tests, failures: '0' },
      { name: 'good', failures: '0' },
    ]);
    expect(Number(suites[2].testcase[0].time)).toBeGreaterThan(0);
    expect(suites[0].testcase[0].failure['#text']).toContain('</failure>');
  });
});
