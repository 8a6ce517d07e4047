import { fullMarks, gradeOf, type Grading } from '../marking/grade.ts';
import { nameOf } from '../reports/class.ts';
import type { Notice } from '../reports/summary.ts';
import type { Final, Gradebook } from './gradebook.ts';
import { isLocked, type Row } from './worksheet.ts';

// What a teacher is told about a class's grades.

const CANVAS_LATE = /^late_anon_|_late_[a-z\d]+$/i;

const shown = (grade: number | null, { weights }: Partial<Grading>): string =>
  grade === null ? 'no grade' : `${grade}${weights ? `/${fullMarks({ weights })}` : ''}`;

function causeOfChange({ entry: { last }, graded, teachers }: Final, grading: Grading): string {
  const change = (flag: string, from = 'none', to = 'none'): string | false =>
    last?.weights !== undefined && from !== to && `${flag} went from ${from} to ${to}`;
  const weights = change(
    'the points for the levels',
    last?.weights?.join(),
    grading.weights.join(),
  );
  if (teachers) return weights || `you set them in ${teachers.source}`;
  if (last?.isTeachersGrade) return 'you typed auto';
  const slipCost = change('--slip-cost', last?.slipCost?.toString(), grading.slipCost?.toString());
  const files = last?.fingerprint !== graded.fingerprint && 'the hand-in or its tools changed';
  return [weights, slipCost, files].filter(Boolean).join(', and ') || 'they were marked again';
}

/** Says how each grade differs from the last run's, and records it for the next run. */
export function takeChanges(finals: Final[], grading: Grading): Notice[] {
  return finals.flatMap((final): Notice[] => {
    const { entry, graded } = final;
    const [{ last }, cause] = [entry, causeOfChange(final, grading)];
    const [{ grade, isTeachersGrade, fingerprint }, { weights, slipCost }] = [graded, grading];
    entry.last = { grade, isTeachersGrade, fingerprint, weights, slipCost };
    if (!last || last.grade === grade) return [];
    const change = `from ${shown(last.grade, last)} to ${shown(grade, grading)}`;
    return [[`These grades changed, because ${cause}`, `${nameOf(graded)}: ${change}`]];
  });
}

/** Each topic whose detail is `true` or a text. */
const about = (who: string, details: Record<string, string | boolean | undefined>): Notice[] =>
  Object.entries(details).flatMap(([topic, detail]): Notice[] =>
    detail ? [[topic, detail === true ? who : `${who}: ${detail}`]] : [],
  );

/** @param rows The worksheet as the marker draws it. */
export function noticesOn(
  book: Gradebook,
  finals: Final[],
  rows: Row[],
  grading: Grading,
): Notice[] {
  const onHandIns = finals.flatMap(({ graded, teachers }) =>
    about(nameOf(graded), {
      "These grades are yours. To get the marker's instead, type auto":
        teachers &&
        `${shown(graded.grade, grading)}, where the marker gives ${shown(gradeOf(graded, grading), grading)}`,
      'These hand-ins were marked to a lower --level, so mark them again':
        !graded.levels[grading.weights.length],
      'These students were late': graded.studentId !== '' && CANVAS_LATE.test(graded.name),
    }),
  );
  const onRows = Object.entries(book.participants).flatMap(([key, { row, handIn }], index) => {
    const { Status: status = '', 'Full name': name } = row;
    return about(name ? `${name} (${key})` : key, {
      'Moodle shows that these students handed in, but they have no hand-in here':
        !handIn && /^submitted/i.test(status),
      'These students were late': /(?:^|- )([^-]*\blate)\b/i.exec(status)?.[1],
      'These students handed in only a draft, which was marked': handIn && /\bdraft/i.test(status),
      'These grades are locked in Moodle, so an upload will not change them':
        handIn && isLocked(row),
      'An upload cannot empty these grades, so remove them in Moodle':
        !rows[index]?.Grade && row.Grade,
    });
  });
  return [...onHandIns, ...onRows];
}
