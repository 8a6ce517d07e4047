import { printable } from '@last-move/engine';
import { hasPassed, type Result } from '../mark.ts';
import type { Submission } from '../submissions.ts';
import { failureReport, findingsOf } from './findings.ts';
import { describeFailure } from './text.ts';

/** XML has no way at all to write most controls, so those are replaced. */
function escaped(text: string): string {
  const lines = text
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .split('\n')
    .map(printable);
  return lines.join('\n').replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function failureOf(submission: Submission, { case: scored, fault }: Result): string {
  if (!fault) {
    const { kind = '', message = '', output = '' } = findingsOf(submission).problem ?? {};
    return `<failure type="${kind}" message="${escaped(message)}">${escaped(output)}</failure>`;
  }
  const report = failureReport(submission.program, {
    level: scored.level,
    cases: [scored],
    script: scored,
    fault,
  });
  return `<failure type="${report.kind}" message="${escaped(report.rule)}">${escaped(describeFailure(report))}</failure>`;
}

function suiteOf(submission: Submission): string[] {
  const { results } = submission;
  const name = escaped(submission.name);
  const failures = results.filter((result) => !hasPassed(result)).length;
  const cases = results.map((result) => {
    const { level, name: caseName } = result.case;
    const verdict = hasPassed(result) ? '' : failureOf(submission, result);
    return `    <testcase classname="${name}.level-${level}" name="${escaped(caseName)}">${verdict}</testcase>`;
  });
  return [
    `  <testsuite name="${name}" tests="${results.length}" failures="${failures}">`,
    ...cases,
    '  </testsuite>',
  ];
}

export function junitReport(submissions: Submission[]): string {
  const suites = submissions.flatMap(suiteOf);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    ...suites,
    '</testsuites>\n',
  ].join('\n');
}
