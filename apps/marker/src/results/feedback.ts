import { printable } from '@last-move/engine/text';
import { diffLines, type Change } from 'diff';
import { decode } from '../common/decode.ts';
import { digest } from '../common/digest.ts';
import type { Grading } from '../marking/grade.ts';
import type { Graded } from '../marking/marks.ts';
import { textReport } from '../reports/text.ts';
import type { Entry } from './gradebook.ts';

// A student's feedback file: the marker's report, with whatever the teacher has typed in it.

/** A grade, and the marker's own words after it. */
const GRADE =
  /^Grade: *([^\s/]+(?: *\/ *\S+)?)(?: until the logic is checked| \((?:the logic marks|set by your teacher)[^)]*\))?/gim;

/** The last such line names a file's report, since an editor may save an old copy over a new one. */
const REFERENCE = /^\n?Report ([\da-f]{8})$\n?(?![^]*^Report [\da-f]{8}$)/m;

type Edited = NonNullable<Entry['editedFeedback']>;

const firstGradeIn = (text: string): string[] => [...text.matchAll(GRADE)][0] ?? [];

const changesIn = ({ report, text }: Edited): Change[] =>
  diffLines(report, text, { ignoreWhitespace: true }).filter(({ removed }) => !removed);

export function reportFor(graded: Graded, grading: Grading, note = ''): string {
  const heading = printable(`Days of the Year: ${graded.student || graded.name}`);
  return `${heading}\n\n${note}${textReport(graded, grading)}\n`;
}

export const referenceLine = (report: string): string => `\nReport ${digest(report).slice(0, 8)}\n`;

const textOf = (bytes: Buffer): string => decode(bytes).replace(/\r\n?/g, '\n');

export const referenceIn = (bytes: Buffer): string | undefined =>
  REFERENCE.exec(textOf(bytes))?.[1];

export function editsIn(bytes: Buffer, report: string): Edited | undefined {
  const text = `${textOf(bytes).replace(REFERENCE, '').trimEnd()}\n`;
  return text === report ? undefined : { text, report };
}

/** A report quotes the program's output, so of its own lines only the first can be the grade. */
export function gradeIn(report: string, edited?: Edited): string | undefined {
  const typed = edited && changesIn(edited).flatMap(({ added, value }) => (added ? value : []));
  return firstGradeIn([...(typed ?? []), report].join(''))[1];
}

/** The teacher's text stays where it is, unless the report has changed in more than its grade. */
export function feedbackOf(report: string, edited?: Edited): string {
  if (!edited) return report;
  const [[oldGrade = ''], [grade = '']] = [firstGradeIn(edited.report), firstGradeIn(report)];
  const changes = changesIn(edited);
  if (edited.report.replace(oldGrade, grade) === report)
    return changes
      .map(({ added, value }) => value.replace(added ? GRADE : oldGrade, grade))
      .join('');
  const [above, ...below] = changes.map(({ added, value }) => added && value.replace(GRADE, ''));
  const parts = [above, report, ...below].flatMap((part) => (part && part.trim()) || []);
  return `${parts.join('\n\n')}\n`;
}
