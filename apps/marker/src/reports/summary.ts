import { printable } from '@last-move/engine/text';
import { wrapProse } from '@last-move/terminal';
import { groupBy, groupsOf, ranked } from '../common/lists.ts';
import type { Skipped } from '../hand-ins/class.ts';
import { UNCLEAR } from '../logic/judge.ts';
import { isUngraded, type Graded } from '../marking/marks.ts';
import type { Grading } from '../marking/grade.ts';
import { classTable, overview, skippedLines } from './class.ts';
import { COLUMNS, visible } from './text.ts';

// What a class got wrong, commonest first.

const INDENT = '      ';

interface StudentMistake {
  /** The same for whoever else makes it. */
  key: string;
  owner: Graded;
  isWording: boolean;
  lines: string[];
}

function mistakesOf(owner: Graded): StudentMistake[] {
  const { problem, failures } = owner;
  // With a problem, any first failure is only its symptom.
  const sure = failures.slice(problem ? 1 : 0).filter(({ ruleId }) => ruleId !== UNCLEAR);
  const mistakes = sure.map(({ kind, isWording, ruleId, title, rule, printed }) => {
    // Students word one message wrongly in many ways, and break one rule on many dates.
    const key = isWording ? rule : `${kind} ${ruleId}`;
    const example = printed ? [`Printed: ${visible(printed)}`] : [];
    return { key, owner, isWording, lines: [`${title}. ${rule}`, ...example] };
  });
  if (!problem || isUngraded(owner)) return mistakes;
  return [{ key: problem.kind, owner, isWording: false, lines: [problem.message] }, ...mistakes];
}

const indented = (text: string): string =>
  wrapProse(printable(text), COLUMNS - INDENT.length).replaceAll('\n', `\n${INDENT}`);

function section(heading: string, mistakes: StudentMistake[] = []): string[] {
  const rows = groupsOf(mistakes, ({ key }) => key).map((alike) => {
    const owners = [...new Set(alike.map(({ owner }) => owner))];
    const names = owners.map(({ student, name }) => student || name).join(', ');
    const text = [...alike[0].lines, `(${names})`].map(indented).join(`\n${INDENT}`);
    return { count: owners.length, text: `${`${owners.length}`.padStart(4)}  ${text}` };
  });
  const title = `${heading}, by the number of students. Each example is from the first\nstudent named.`;
  const commonestFirst = ranked(rows, ({ count }) => [count]).map(({ text }) => text);
  return rows.length > 0 ? [title, ...commonestFirst] : [];
}

export function summaryReport(all: Graded[], skipped: Skipped[], grading: Grading): string {
  const mistakes = groupBy(all.flatMap(mistakesOf), ({ isWording }) => isWording);
  const paragraphs = [
    overview(all, grading),
    ...section('Faults', mistakes.get(false)),
    ...section('Wording slips', mistakes.get(true)),
    skippedLines(skipped).join('\n'),
    classTable(all, grading),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
