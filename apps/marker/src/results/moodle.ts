import { isDeepStrictEqual } from 'node:util';
import { digest } from '../common/digest.ts';
import { groupBy } from '../common/lists.ts';
import type { Identity } from '../hand-ins/sites.ts';
import type { Notice } from '../reports/summary.ts';
import { participantsGrade, type Cells, type Gradebook, type Participant } from './gradebook.ts';
import { plainCell } from './table.ts';
import type { Typed } from './teacher.ts';
import {
  changedComments,
  isLocked,
  maximumOf,
  participantIn,
  teachersWords,
  verdictIn,
  type Row,
} from './worksheet.ts';

// Enters a worksheet from Moodle in the gradebook, and finds whose rows are whose.

/** What only came back from an upload is no news. */
function commentsAfter(comments: string, { row, uploads, comments: kept }: Participant): string {
  const [now, was, own] = [comments, row['Feedback comments'], kept].map(teachersWords);
  const isUploaded = uploads.some((upload) => teachersWords(upload.comments) === now);
  const isDeleted = !now && own === was;
  return isUploaded && !isDeleted
    ? kept
    : changedComments(kept, row['Feedback comments'], comments);
}

/** Which upload Moodle holds, or -1. Its verdict tells a grade of 0 from an earlier run's 0. */
function indexOfUpload(uploads: Cells[], { grade, comments }: Cells, decimals: number): number {
  const hasVerdict = (upload: Cells): boolean => verdictIn(upload.comments) === verdictIn(comments);
  // An upload with no grade changes the verdict alone.
  const alike = verdictIn(comments) ? uploads.filter(hasVerdict) : [];
  const isTelling = alike.length > 0 && alike.every((upload) => upload.grade);
  const shown = (cell?: string): number => Math.round(Number(`${plainCell(cell)}e${decimals}`));
  return uploads.findIndex(
    (upload) => shown(upload.grade) === shown(grade) && (!isTelling || hasVerdict(upload)),
  );
}

/** Gives the grades that the teacher has given in Moodle since the last download. */
export function takeDownload(
  book: Gradebook,
  rows: Row[],
  source: string,
  fullMarks: number,
): Typed[] {
  // Moodle rounds each grade to as many decimals as its maximum has.
  const numbers = rows.flatMap((row) => [row.Grade ?? '', row['Maximum Grade'] ?? '0.00000']);
  const decimals = numbers.reduce(
    (most, cell) => Math.max(most, cell.split(/[.,]/)[1]?.length ?? 0),
    0,
  );
  return rows.flatMap((row) => {
    const key = participantIn(row) ?? '';
    const { Grade: grade = '', 'Feedback comments': comments = '' } = row;
    const participant = (book.participants[key] ??= { row, comments, downloads: [], uploads: [] });
    const download = digest(row).slice(0, 12);
    if (participant.downloads.includes(download)) return [];
    const { uploads, downloads } = participant;
    const index = indexOfUpload(uploads, { grade, comments }, decimals);
    Object.assign(participant, {
      row,
      comments: commentsAfter(comments, participant),
      downloads: [...downloads, download],
      // Moodle takes no upload that is older than what it holds.
      uploads: index < 0 && grade ? [{ grade, comments }] : uploads.slice(Math.max(index, 0)),
    });
    const isTeachers = index < 0 || (isLocked(row) && !participantsGrade(book, key));
    return grade && isTeachers
      ? { key, text: grade, outOf: maximumOf(row) ?? fullMarks, source }
      : [];
  });
}

/** The teacher may upload any row that the marker draws. */
export function expectUpload({ participants }: Gradebook, row: Row): void {
  const { uploads = [] } = participants[participantIn(row) ?? ''] ?? {};
  const upload = { grade: row.Grade, comments: row['Feedback comments'] ?? '' };
  if (!isDeepStrictEqual(uploads.at(-1), upload)) uploads.push(upload);
}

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
function isNamedFor(student: string, { 'Full name': name, Group: group }: Row): boolean {
  // With anonymous marking there are no names.
  if (/(^|-)participant$/i.test(student)) return true;
  if (name === undefined) return group === undefined;
  return name.split(/\s/).every((word) => lettersOf(student).includes(lettersOf(word)));
}

/** Gives each participant their hand-in, and says why any hand-in has no participant. */
export function matchHandIns({ participants, handIns }: Gradebook): Notice[] {
  const all = Object.values(participants);
  const byGroup = groupBy(all, ({ row }) => row.Group && groupKey(row.Group));
  function ownersOf({ student, studentId, moodlePrefix }: Identity): Participant[] | string {
    if (!moodlePrefix) return 'it is not named as Moodle names hand-ins';
    // The number in a group's folder is the group's own, and may equal some participant's.
    const members = byGroup.get(groupKey(student));
    if (new Set(members?.map(({ row }) => row.Group)).size > 1)
      return 'several groups have that name';
    const owner = participants[`Participant ${studentId}`];
    if (members) return members;
    if (owner && isNamedFor(student, owner.row)) return [owner];
    if (all[0]?.row.Group !== undefined) return `the worksheet has no group "${student}"`;
    if (owner) return `participant ${studentId} is "${owner.row['Full name']}" in the worksheet`;
    return 'the worksheet has no row for it';
  }

  const topic = 'These hand-ins got no grade in the worksheet';
  const notices: Notice[] = [];
  const claims = Object.entries(handIns).flatMap(([key, { marked }]) => {
    const owners = ownersOf(marked);
    if (typeof owners !== 'string') return owners.map((owner) => ({ owner, key, ...marked }));
    if (all.length > 0) notices.push([topic, `${marked.name}: ${owners}`]);
    return [];
  });
  const claimsByOwner = groupBy(claims, ({ owner }) => owner);
  for (const participant of all) {
    const [claim, rival] = claimsByOwner.get(participant) ?? [];
    participant.handIn = rival ? undefined : claim?.key;
    const { Identifier } = participant.row;
    if (rival)
      notices.push([topic, `both "${claim?.name}" and "${rival.name}" match ${Identifier}`]);
  }
  return notices;
}
