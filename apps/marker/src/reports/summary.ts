import { countOf, printable } from '@last-move/engine';
import { wrapProse } from '@last-move/terminal';
import type { Skipped } from '../hand-ins/class.ts';
import type { Findings } from './findings.ts';
import { fullMarks, rounded, type Grading } from './grade.ts';
import { HEADLINES, skippedLines } from './text.ts';

const INDENT = '      ';

const PROBLEMS: Partial<Record<string, string>> = {
  build: 'The program does not build.',
  start: 'The command cannot be started.',
  archive: 'The hand-in is damaged, or over a limit.',
  'no-program': 'No program was found.',
  'loses-piped-input': 'Piped input is lost, most likely to a second Scanner.',
  'always-hangs': 'The program always hangs.',
};

/** Each of a student's faults, with a key that is the same for whoever else has it. */
function faultsOf({ problem, failures }: Findings): Map<string, string> {
  const faults = new Map<string, string>();
  if (problem) faults.set(problem.kind, PROBLEMS[problem.kind] ?? problem.message);
  // With a problem, the first failure is only its symptom.
  for (const { kind, isWording, ruleId, rule } of failures.slice(problem ? 1 : 0)) {
    const label = isWording ? 'Wording' : HEADLINES[kind];
    // Students word one message wrongly in many ways, and break one rule on many dates.
    const general = rule.replace(
      /^This answer (.*?), on \d+ \w+\./,
      'A bad answer $1. For example:',
    );
    faults.set(`${label} ${isWording ? rule : ruleId}`, `${label}: ${general}`);
  }
  return faults;
}

export function summaryReport(all: Findings[], skipped: Skipped[], grading: Grading): string {
  const faults = new Map<string, { words: string; students: string[] }>();
  for (const findings of all) {
    for (const [key, words] of faultsOf(findings)) {
      const fault = faults.get(key) ?? { words, students: [] };
      fault.students.push(findings.student || findings.name);
      faults.set(key, fault);
    }
  }
  const indented = (text: string): string =>
    wrapProse(printable(text), 80 - INDENT.length).replaceAll('\n', `\n${INDENT}`);
  const rows = [...faults.values()]
    .sort((a, b) => b.students.length - a.students.length)
    .map(
      ({ words, students }) =>
        `${`${students.length}`.padStart(4)}  ${indented(words)}\n${INDENT}${indented(`(${students.join(', ')})`)}`,
    );
  const mean = rounded(all.reduce((sum, { grade }) => sum + grade, 0) / all.length);
  const passed = all.filter((findings) => findings.passed).length;
  const paragraphs = [
    `${countOf(all.length, 'hand-in')}, of which ${passed} passed every case. The mean grade is ${mean}/${fullMarks(grading)}.`,
    ...(rows.length > 0 ? ['The commonest faults, by the number of students:', ...rows] : []),
    skippedLines(skipped).join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
