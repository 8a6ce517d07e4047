import { zipSync } from 'fflate';
import type { Skipped } from '../hand-ins/class.ts';
import { fullMarks, type Grading } from '../marking/grade.ts';
import { isUngraded, type Graded } from '../marking/marks.ts';
import { csvReport } from '../reports/csv.ts';
import { summaryReport, type Notice } from '../reports/summary.ts';
import { headline, logicLine, scoresOf } from '../reports/text.ts';
import { feedbackOf, referenceLine, reportFor } from './feedback.ts';
import {
  isSameGrade,
  membersOf,
  participantsGrade,
  pointsOutOf,
  type Final,
  type Gradebook,
} from './gradebook.ts';
import { isLocked, maximumOf, withVerdict, type Row } from './worksheet.ts';

// Draws each of the teacher's files from the gradebook.

export const CLASS_FILES = ['marks.csv', 'feedback.zip', 'summary.txt'];

/** Without it, Excel reads a file as Windows-1252 and spoils its accents. */
const BYTE_ORDER_MARK = '\ufeff';
/** Some unzippers take the names in any other zip for MS-DOS text. */
const AS_ON_UNIX = { os: 3, attrs: 0o100644 << 16 };
const GRADES_DIFFER = 'Your teacher gave some of your group another grade. Moodle shows yours.\n\n';

export interface Drawn {
  file: string;
  content: string | Uint8Array;
  /** In a feedback file, the part that the marker wrote. */
  report?: string;
}

function verdictOn(graded: Graded, { slipCost }: Grading, isTeachers: boolean): string {
  const logic = logicLine(graded);
  const scores = `levels ${scoresOf(graded.levels).join(', ')}.${logic && ` ${logic}.`}`;
  const basis = logic && slipCost !== undefined && `Each slip costs ${slipCost}.`;
  const parts = [!isUngraded(graded) && scores, headline(graded)];
  return [...parts, isTeachers ? 'Your teacher set the grade.' : basis].filter(Boolean).join(' ');
}

export function worksheetRows(book: Gradebook, finals: Final[], grading: Grading): Row[] {
  const byKey = new Map(finals.map(({ key, graded }) => [key, graded]));
  return Object.entries(book.participants).map(([key, { row, handIn = '', comments }]) => {
    const [graded, teachers] = [byKey.get(handIn), participantsGrade(book, key)];
    if (!teachers && isLocked(row)) return row;
    const markers = { points: graded?.grade ?? null, outOf: fullMarks(grading), source: '' };
    const points = pointsOutOf(maximumOf(row) ?? markers.outOf, teachers ?? markers);
    const Grade =
      (teachers ?? graded) ? (points?.toFixed(5).replace(/0{1,3}$/, '') ?? '') : row.Grade;
    const said = graded ? withVerdict(comments, verdictOn(graded, grading, !!teachers)) : comments;
    return { ...row, Grade, ...('Feedback comments' in row && { 'Feedback comments': said }) };
  });
}

/** All that `--out` holds, apart from the worksheet. */
export function classFiles(
  book: Gradebook,
  finals: Final[],
  grading: Grading,
  remarks: { skipped: Skipped[]; notices: Notice[] },
): Drawn[] {
  const members = membersOf(book);
  const feedback = finals.map(({ key, entry, graded, teachers }) => {
    const differs = members
      .get(key)
      ?.some((one) => !isSameGrade(participantsGrade(book, one), teachers));
    const report = reportFor(graded, grading, differs ? GRADES_DIFFER : '');
    const content =
      BYTE_ORDER_MARK + feedbackOf(report, entry.editedFeedback) + referenceLine(report);
    const inZip = graded.moodlePrefix ? `${graded.moodlePrefix}feedback.txt` : key;
    return { file: `feedback/${key}`, content, report, inZip };
  });
  const zipped = feedback.map(({ inZip, content }) => [inZip, Buffer.from(content)] as const);
  const all = finals.map(({ graded }) => graded);
  return [
    { file: 'marks.csv', content: BYTE_ORDER_MARK + csvReport(all, grading) },
    { file: 'feedback.zip', content: zipSync(Object.fromEntries(zipped), AS_ON_UNIX) },
    { file: 'summary.txt', content: summaryReport(all, remarks.skipped, grading, remarks.notices) },
    ...feedback,
  ];
}
