import { listOf, quote } from '@last-move/engine/text';
import { unlessItFails } from '../common/errors.ts';
import { groupsOf } from '../common/lists.ts';
import { editsIn, referenceIn } from './feedback.ts';
import {
  isSameGrade,
  membersOf,
  rowsSoFar,
  sharedGrade,
  type Gradebook,
  type TeachersGrade,
} from './gradebook.ts';
import { readDrawn, type Reading } from './reading.ts';
import { numberIn, plainCell } from './table.ts';
import { changedComments } from './worksheet.ts';

// Enters what the teacher has typed in the gradebook.

/** A grade that was typed since the last run, for a hand-in or a participant. */
export interface Typed {
  key: string;
  text: string;
  outOf: number;
  source: string;
}

type Taken = { file: string; typed: Typed[]; hasOtherChanges: boolean };

/** Enters a file's comments, and gives its new grades. A file that is missing or empty has none. */
export function takeFile(
  book: Gradebook,
  file: string,
  bytes: Buffer,
  fullMarks: number,
): Taken | undefined {
  if (bytes.length === 0) return undefined;
  const seen = (book.seen[file] ??= { cells: {}, rest: [], outOf: fullMarks });
  // A spreadsheet or an editor that stayed open through a run saves what it had before that run.
  const earlier = (seen.earlier = rowsSoFar(seen));
  const report = seen.report && (earlier[referenceIn(bytes) ?? '']?.report ?? seen.report);
  const read = (): Reading => readDrawn(file, bytes, book, report);
  // A file that the marker never drew may hold anything.
  const isOurs = Object.keys(seen.cells).length > 0;
  const { cells, rest } = (isOurs ? read() : unlessItFails(read)) ?? { cells: {}, rest: [file] };
  const typed = Object.entries(cells).flatMap(([key, now]) => {
    const { drawing = '' } = now;
    const before = earlier[drawing] ?? seen.cells[key] ?? {};
    const { grade: oldGrade = '', comments: oldComments = '' } = before;
    const { grade = oldGrade, comments = oldComments, outOf = seen.outOf } = now;
    const [participant, entry] = [book.participants[key], book.handIns[key]];
    const isNewGrade = plainCell(grade) !== plainCell(oldGrade);
    if (entry && report) entry.editedFeedback = editsIn(bytes, report);
    if (participant)
      participant.comments = changedComments(participant.comments, oldComments, comments);
    if (isNewGrade || comments !== oldComments) participant?.uploads.push({ grade, comments });
    seen.cells[key] = { grade, comments, drawing, report };
    return isNewGrade ? { key, text: grade, outOf, source: file } : [];
  });
  const known = new Set(seen.rest);
  const others = rest.filter((part) => !known.has(part));
  seen.rest.push(...others);
  return { file, typed, hasOtherChanges: others.length > 0 };
}

function nameOf({ handIns, participants }: Gradebook, key: string): string {
  const { student, name } = handIns[key]?.marked ?? {};
  return student || name || participants[key]?.row['Full name'] || key;
}

/** Gives nothing for `auto`, which hands the grade back to the marker. */
function gradeFrom(
  { key, text, outOf, source }: Typed,
  book: Gradebook,
): TeachersGrade | undefined {
  if (/^auto(\/.*)?$/i.test(text)) return undefined;
  if (/^(none)?$/i.test(text)) return { points: null, outOf, source };
  const [typed = '', scale = `${outOf}`] = text.replace(/%$/, '/100').split(/\/(.*)/);
  const [points = NaN, most = NaN] = [typed, scale].map((part) => numberIn(part.trim()));
  if (points <= most && most > 0) return { points, outOf: most, source };
  throw new Error(
    `${source} gives ${nameOf(book, key)} the grade ${quote(text)}. Type a number from 0 to ${outOf}, or auto for the marker's grade. Nothing was written.`,
  );
}

/** @param typed Each is given once for every participant whom it concerns. */
function refuseDisagreements(book: Gradebook, typed: Typed[]): void {
  const claim = ({ text, outOf, source }: Typed): string =>
    `${numberIn(text) === undefined ? quote(text) : `${text}/${outOf}`} in ${source}`;
  const disputes = groupsOf(typed, ({ key }) => key)
    .filter(
      (all) => !all.every((one) => isSameGrade(gradeFrom(all[0], book), gradeFrom(one, book))),
    )
    .map((all) => `${nameOf(book, all[0].key)} has ${listOf(all.map(claim), 'and')}.`);
  if (disputes.length === 0) return;
  throw new Error(
    `Your files disagree, so nothing was written. ${disputes.join(' ')} Type the grade that you want in each, and run the command again.`,
  );
}

export function enterGrades(book: Gradebook, typed: Typed[]): void {
  const { teachersGrades: grades } = book;
  const members = membersOf(book);
  const forEach = (one: Typed): Typed[] =>
    members.get(one.key)?.map((key) => ({ ...one, key })) ?? [one];
  refuseDisagreements(book, typed.flatMap(forEach));
  for (const one of typed) {
    const grade = gradeFrom(one, book);
    // A hand-in's row shows the grade that its members share, so that is the one that is replaced.
    const own = members.get(one.key) ?? [];
    if (sharedGrade(book, own)) for (const key of own) delete grades[key];
    // When one member of a group gets the marker's grade back, the others keep the teacher's.
    const { handIn = '' } = book.participants[one.key] ?? {};
    const groups = grades[handIn];
    if (!grade && groups) {
      for (const key of members.get(handIn) ?? []) grades[key] ??= groups;
      delete grades[handIn];
    }
    if (grade) grades[one.key] = grade;
    else delete grades[one.key];
  }
}
