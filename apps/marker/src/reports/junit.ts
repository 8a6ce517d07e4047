import { printable } from '@last-move/engine/text';
import { sum } from '../common/lists.ts';
import { isUngraded, type Graded } from '../marking/marks.ts';
import { checkByHandLine, describeFailure } from './text.ts';

/** XML has no way at all to write most controls, so those are replaced. */
function escaped(text: string): string {
  const lines = text
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .split('\n')
    .map(printable);
  return lines.join('\n').replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A case that could not be marked is an error, and not a failure. */
function verdictOn(caseName: string, marks: Graded): string {
  const { problem, failures } = marks;
  const own = failures.filter(({ cases }) => cases.includes(caseName));
  const failure = own.find(({ isWording }) => !isWording) ?? own[0];
  const tag = isUngraded(marks) ? 'error' : 'failure';
  const message = failure ? `${failure.title}. ${failure.rule}` : problem?.message;
  const details = failure ? describeFailure(failure) : problem?.output;
  const summary = isUngraded(marks) ? checkByHandLine(marks) : (message ?? '');
  return `<${tag} type="${failure?.kind ?? problem?.kind}" message="${escaped(summary)}">${escaped(details ?? '')}</${tag}>`;
}

function totalsOf(all: Graded[]): string {
  const cases = all.flatMap((marks) => marks.cases);
  const errors = all.filter(isUngraded).flatMap((marks) => marks.cases).length;
  const failures = cases.filter(({ isPassed }) => !isPassed).length - errors;
  const time = sum(cases.map(({ seconds }) => seconds)).toFixed(3);
  return `tests="${cases.length}" failures="${failures}" errors="${errors}" time="${time}"`;
}

function suiteOf(marks: Graded): string[] {
  const suite = escaped(marks.name);
  const doubt = escaped(checkByHandLine(marks));
  const lines = marks.cases.map(({ level, name, seconds, isPassed }) => {
    const verdict = isPassed ? '' : verdictOn(name, marks);
    return `    <testcase classname="${suite}.level-${level}" name="${escaped(name)}" time="${seconds.toFixed(3)}">${verdict}</testcase>`;
  });
  return [
    `  <testsuite name="${suite}" ${totalsOf([marks])}>`,
    ...lines,
    ...(doubt ? [`    <system-out>${doubt}</system-out>`] : []),
    '  </testsuite>',
  ];
}

export function junitReport(all: Graded[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totalsOf(all)}>`,
    ...all.flatMap(suiteOf),
    '</testsuites>\n',
  ].join('\n');
}
