import { printable } from '@last-move/engine/text';
import XMLBuilder from 'fast-xml-builder';
import { sum } from '../common/lists.ts';
import { isUngraded, type Graded } from '../marking/marks.ts';
import { checkByHandLine, describeFailure } from './text.ts';

const builder = new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: '@', format: true });

/** A case that could not be marked is an error, and not a failure. */
function verdictOn(caseName: string, marks: Graded): object {
  const { problem, failures } = marks;
  const own = failures.filter(({ cases }) => cases.includes(caseName));
  const failure = own.find(({ isWording }) => !isWording) ?? own[0];
  const message = failure ? `${failure.title}. ${failure.rule}` : problem?.message;
  return {
    [isUngraded(marks) ? 'error' : 'failure']: {
      '@type': failure?.kind ?? problem?.kind,
      '@message': isUngraded(marks) ? checkByHandLine(marks) : message,
      '#text': failure ? describeFailure(failure) : problem?.output,
    },
  };
}

function totalsOf(all: Graded[]): object {
  const cases = all.flatMap((marks) => marks.cases);
  const errors = all.filter(isUngraded).flatMap((marks) => marks.cases).length;
  const failures = cases.filter(({ isPassed }) => !isPassed).length - errors;
  const time = sum(cases.map(({ seconds }) => seconds)).toFixed(3);
  return { '@tests': cases.length, '@failures': failures, '@errors': errors, '@time': time };
}

function suiteOf(marks: Graded): object {
  const testcase = marks.cases.map(({ level, name, seconds, isPassed }) => ({
    '@classname': `${marks.name}.level-${level}`,
    '@name': name,
    '@time': seconds.toFixed(3),
    ...(!isPassed && verdictOn(name, marks)),
  }));
  const doubt = checkByHandLine(marks) || undefined;
  return { '@name': marks.name, ...totalsOf([marks]), testcase, 'system-out': doubt };
}

export function junitReport(all: Graded[]): string {
  const xml = builder.build({ testsuites: { ...totalsOf(all), testsuite: all.map(suiteOf) } });
  // XML has no way at all to write most controls, so those are replaced.
  const lines = xml
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .split('\n')
    .map(printable);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...lines].join('\n');
}
