import { groupBy } from '../common/lists.ts';
import { isUngraded, type Graded } from '../marking/marks.ts';
import { fullMarks, rounded, type Grading } from '../marking/grade.ts';
import { headline, logicLine, scoresOf } from '../reports/text.ts';
import type { Row, Worksheet } from './worksheet.ts';

// Gives each grade to the right rows of Moodle's worksheet, and tells the teacher of anything odd.

const VERDICT = /\[days-marker: [^\]]*\]/;
/** Verdicts once had no brackets. Where such a one ends and the teacher's text begins is unknown. */
const OPEN_VERDICT = /(?<!\[)days-marker: (?=levels )/;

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
function isNamedFor({ student }: Graded, { name, group }: Row): boolean {
  // With anonymous marking there are no names.
  if (/(^|-)participant$/i.test(student)) return true;
  if (name === undefined) return group === undefined;
  return name.split(/\s/).every((word) => lettersOf(student).includes(lettersOf(word)));
}

/** Finds the rows of a hand-in, or says why it has none. */
function rowFinder(rows: Row[]): (marks: Graded) => Row[] | string {
  const byGroup = groupBy(rows, ({ group }) => group && groupKey(group));
  const byId = groupBy(rows, ({ participantId }) => participantId);
  return (marks) => {
    const { student, studentId } = marks;
    // The number in a group's folder is the group's own, and may equal some participant's.
    const members = byGroup.get(groupKey(student));
    if (new Set(members?.map(({ group }) => group)).size > 1)
      return 'several groups have that name';
    if (members) return members;
    const [row] = byId.get(studentId) ?? [];
    if (row && isNamedFor(marks, row)) return [row];
    if (rows[0]?.group !== undefined) return `the worksheet has no group "${student}"`;
    if (row) return `participant ${studentId} is "${row.name}" in the worksheet`;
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
  return `${comments.replace(OPEN_VERDICT, 'Earlier marking: ')} ${verdict}`.trim();
}

function filledRow(row: Row, marks: Graded, grading: Grading, tell: (notice: string) => void): Row {
  const who = `${row.name ?? marks.student} (participant ${row.participantId})`;
  if (row.canChange?.toLowerCase() === 'no') {
    tell(`${who} has a locked grade, so that row is unchanged.`);
    return row;
  }
  if (/\bdraft\b/i.test(row.status ?? '')) tell(`${who} handed in only a draft, which was marked.`);
  const comments = commentsWith(row.comments ?? '', verdictOn(marks));
  if (marks.grade === null) {
    const cell = row.grade ? `keeps the grade ${row.grade}` : 'has no grade';
    tell(`${who} ${cell} in the worksheet: check by hand.`);
    return { ...row, comments };
  }
  const scale = (row.maximumGrade ?? fullMarks(grading)) / fullMarks(grading);
  const grade = rounded(marks.grade * scale).toFixed(2);
  if (row.grade && Number(row.grade.replace(',', '.')) !== Number(grade)) {
    tell(`${who} had the grade ${row.grade}, which is replaced by ${grade}.`);
  }
  return { ...row, grade, comments };
}

/** A row with no hand-in is left as it was. */
export function filledWorksheet(
  sheet: Worksheet,
  all: Graded[],
  grading: Grading,
  tell: (notice: string) => void,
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
    const names = `"${claim.marks.name}" and "${rival.marks.name}"`;
    tell(
      `No grade was written for participant ${row.participantId}: both ${names} match that row.`,
    );
    return row;
  });
  return { ...sheet, rows };
}
