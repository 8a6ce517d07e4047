import { groupBy } from '../common/lists.ts';
import { isUngraded, type Graded } from '../marking/marks.ts';
import { fullMarks, rounded, type Grading } from '../marking/grade.ts';
import { headline, logicLine, scoresOf } from '../reports/text.ts';
import type { Row, Worksheet } from './worksheet.ts';

// Gives each grade to the right rows of Moodle's worksheet, and tells the teacher of anything odd.

export type Tell = (notice: string) => void;

const VERDICT = /\[days-marker: [^\]]*\]/;

/** A group's name as Moodle puts it in a folder's, less the case and the spacing. */
const groupKey = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[&<>"`|':\\/*?]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim();

const lettersOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The folder may put the names in another order, or have the group's name in front. */
function isNamedFor({ student }: Graded, { 'Full name': name, Group: group }: Row): boolean {
  // With anonymous marking there are no names.
  if (/(^|-)participant$/i.test(student)) return true;
  if (name === undefined) return group === undefined;
  return name.split(/\s/).every((word) => lettersOf(student).includes(lettersOf(word)));
}

/** Finds the rows of a hand-in, or says why it has none. */
function rowFinder(rows: Row[]): (marks: Graded) => Row[] | string {
  const byGroup = groupBy(rows, (row) => row.Group && groupKey(row.Group));
  const byId = groupBy(rows, ({ participantId }) => participantId);
  return (marks) => {
    const { student, studentId } = marks;
    // The number in a group's folder is the group's own, and may equal some participant's.
    const members = byGroup.get(groupKey(student));
    if (new Set(members?.map((row) => row.Group)).size > 1) return 'several groups have that name';
    if (members) return members;
    const [row] = byId.get(studentId) ?? [];
    if (row && isNamedFor(marks, row)) return [row];
    if (rows[0]?.Group !== undefined) return `the worksheet has no group "${student}"`;
    if (row) return `participant ${studentId} is "${row['Full name']}" in the worksheet`;
    return 'the worksheet has no row for it';
  };
}

/** Moodle shows it as HTML. */
function verdictOn(marks: Graded): string {
  const logic = logicLine(marks);
  const scores = `levels ${scoresOf(marks.levels).join(', ')}.${logic && ` ${logic}.`}`;
  const text = `${isUngraded(marks) ? '' : scores} ${headline(marks)}`.trim();
  const safe = text.replaceAll('[', '(').replaceAll(']', ')');
  return `[days-marker: ${safe.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}]`;
}

/** The new verdict takes the place of an earlier one. Whatever the teacher typed stays. */
function commentsWith(comments: string, verdict: string): string {
  if (VERDICT.test(comments)) return comments.replace(VERDICT, () => verdict);
  return `${comments} ${verdict}`.trim();
}

/** A spreadsheet saves 80.00 as 80, or as 80,00. */
const isSameGrade = (a = '', b = ''): boolean =>
  a === b || (a !== '' && b !== '' && Number(a.replace(',', '.')) === Number(b.replace(',', '.')));

/** Carries over the grades and comments in which `edited` differs from `original`. */
export function withTeachersChanges(
  sheet: Worksheet,
  edited: Worksheet,
  original: Worksheet,
): Worksheet {
  const [editedRows, originalRows] = [edited, original].map(
    ({ rows }) => new Map(rows.map((row) => [row.participantId, row])),
  );
  const rows = sheet.rows.map((row) => {
    const [now, before = row] = [editedRows, originalRows].map((all) =>
      all?.get(row.participantId),
    );
    if (!now) return row;
    const comments = now['Feedback comments'];
    return {
      ...row,
      ...(!isSameGrade(now.Grade, before.Grade) && { Grade: now.Grade, hasTypedGrade: true }),
      ...(comments !== before['Feedback comments'] && { 'Feedback comments': comments }),
    };
  });
  return { ...sheet, rows };
}

function filledRow(row: Row, marks: Graded, grading: Grading, tell: Tell): Row {
  const who = `${row['Full name'] ?? marks.student} (participant ${row.participantId})`;
  if (row['Grade can be changed']?.toLowerCase() === 'no') {
    tell(`${who} has a locked grade, so that row is unchanged.`);
    return row;
  }
  if (/\bdraft\b/i.test(row.Status ?? '')) tell(`${who} handed in only a draft, which was marked.`);
  const comments = commentsWith(row['Feedback comments'] ?? '', verdictOn(marks));
  const scale = (row.maximum ?? fullMarks(grading)) / fullMarks(grading);
  const grade = marks.grade === null ? '' : rounded(marks.grade * scale).toFixed(2);
  if (row.hasTypedGrade) {
    tell(
      `${who} keeps the grade that you typed, ${row.Grade || 'none'}. The marker gives ${grade || 'none'}.`,
    );
    return { ...row, 'Feedback comments': comments };
  }
  if (marks.grade === null) {
    const cell = row.Grade ? `keeps the grade ${row.Grade}` : 'has no grade';
    tell(`${who} ${cell} in the worksheet: check by hand.`);
    return { ...row, 'Feedback comments': comments };
  }
  if (row.Grade && !isSameGrade(row.Grade, grade)) {
    tell(`${who} had the grade ${row.Grade}, which is replaced by ${grade}.`);
  }
  return { ...row, Grade: grade, 'Feedback comments': comments };
}

/** A row with no hand-in is left as it was. */
export function filledWorksheet(
  sheet: Worksheet,
  all: Graded[],
  grading: Grading,
  tell: Tell,
): Worksheet {
  const rowsOf = rowFinder(sheet.rows);
  const claims = all.flatMap((marks) => {
    const rows = marks.moodlePrefix ? rowsOf(marks) : 'it is not named as Moodle names hand-ins';
    if (typeof rows !== 'string') return rows.map((row) => ({ row, marks }));
    tell(`No grade was written for "${marks.name}": ${rows}.`);
    return [];
  });
  const claimsByRow = groupBy(claims, ({ row }) => row);
  const rows = sheet.rows.map((row) => {
    const [claim, rival] = claimsByRow.get(row) ?? [];
    if (!claim) return row;
    if (!rival) return filledRow(row, claim.marks, grading, tell);
    const cause = `both "${claim.marks.name}" and "${rival.marks.name}" match that row`;
    tell(`No grade was written for participant ${row.participantId}: ${cause}.`);
    return row;
  });
  return { ...sheet, rows };
}
