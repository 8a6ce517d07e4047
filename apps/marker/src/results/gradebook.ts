import { printable } from '@last-move/engine/text';
import { digest } from '../common/digest.ts';
import { groupBy } from '../common/lists.ts';
import { inNameOrder } from '../hand-ins/entry.ts';
import { ownerOf, type Identity } from '../hand-ins/sites.ts';
import { fullMarks, gradeOf, rounded, type Grading } from '../marking/grade.ts';
import type { Graded, Marked } from '../marking/marks.ts';
import type { Row } from './worksheet.ts';

// The one place where a class's grades are kept. Every file that a teacher sees is drawn from it.

/** It has no points if the teacher wants no grade. */
export interface TeachersGrade {
  points: number | null;
  outOf: number;
  /** The file in which it was given. */
  source: string;
}

/** What one file says of one student, in the places where a teacher may type. */
export interface Cells {
  grade?: string;
  comments?: string;
  /** Moodle's maximum, which may differ from the marker's full marks. */
  outOf?: number;
  /** A digest of what the marker wrote in the rest of the row, which tells one run's from another's. */
  drawing?: string;
  /** In a feedback file, the report that it was made from. */
  report?: string;
}

/** What a file held when it was last drawn or read. Whatever differs next time was typed since. */
export interface Seen {
  cells: Record<string, Cells>;
  /** What the rows of earlier runs held, by `drawing`. */
  earlier?: Record<string, Cells>;
  /** The full marks at the time when it was drawn. */
  outOf: number;
  /** A digest of each other part that the file has had. */
  rest: string[];
  /** In a feedback file, the part that the marker last wrote. */
  report?: string;
}

export interface Entry {
  marked: Marked;
  /** The feedback as the teacher left it, and the report that they started from. */
  editedFeedback?: { text: string; report: string };
  /** The grade that the last run gave, and what it came from. */
  last?: Pick<Graded, 'grade' | 'isTeachersGrade' | 'fingerprint'> & Partial<Grading>;
}

/** A row of Moodle's worksheet. */
export interface Participant {
  /** As it was last downloaded. */
  row: Row;
  /** The key of their hand-in, which may be a group's. */
  handIn?: string;
  comments: string;
  /** A digest of each download of the row, so that an old one is not taken for a change. */
  downloads: string[];
  /** What Moodle may hold without the teacher's having changed it there, oldest first. */
  uploads: Cells[];
}

export interface Gradebook {
  version: 2;
  /** By the name of each one's feedback file. */
  handIns: Record<string, Entry>;
  /** By Moodle's identifier, such as "Participant 123". */
  participants: Record<string, Participant>;
  /** By the key of a hand-in or a participant. A participant's comes before their hand-in's. */
  teachersGrades: Record<string, TeachersGrade>;
  /** Both are by file. A staged file counts as seen once it has left the stage. */
  seen: Record<string, Seen>;
  staged: Record<string, Seen>;
}

export function emptyGradebook(): Gradebook {
  return { version: 2, handIns: {}, participants: {}, teachersGrades: {}, seen: {}, staged: {} };
}

export function rowsSoFar(seen: Seen | undefined): Record<string, Cells> {
  const rows = Object.values(seen?.cells ?? {}).filter(({ drawing }) => drawing);
  return { ...seen?.earlier, ...Object.fromEntries(rows.map((row) => [row.drawing ?? '', row])) };
}

const LONGEST_STEM = 60;
/** What some file system does not allow in a name. */
const FORBIDDEN = /[<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)/gi;

/** Windows and macOS take names for the same if these are. */
const folded = (name: string): string => name.normalize().toLowerCase();

function stemOf({ student, studentId }: Identity): string {
  const words = printable(`${student} ${studentId === student ? '' : studentId}`);
  return Array.from(words.replace(FORBIDDEN, '_')).slice(0, LONGEST_STEM).join('').trim();
}

/** Outlasts a new attempt, and in Moodle the end of anonymous marking. */
function whose(identity: Identity): string {
  if (!identity.studentId) return identity.name;
  return identity.moodlePrefix ? `Moodle/${identity.studentId}` : ownerOf(identity);
}

/** Each hand-in's key, by its name: the key that its student has already, or else a new one. */
export function keysFor({ handIns }: Gradebook, all: Identity[]): Map<string, string> {
  const keys = new Map(Object.entries(handIns).map(([key, { marked }]) => [marked.name, key]));
  const names = new Set(all.map(({ name }) => name));
  const absent = Object.entries(handIns).filter(([, { marked }]) => !names.has(marked.name));
  const earlier = groupBy(absent, ([, { marked }]) => whose(marked));
  const taken = new Set(Object.keys(handIns).map(folded));
  for (const identity of all.filter(({ name }) => !keys.has(name))) {
    const stem = stemOf(identity) || 'program';
    const tag = taken.has(folded(`${stem}.txt`)) ? ` ${digest(identity.name).slice(0, 8)}` : '';
    const [key = `${stem}${tag}.txt`] = earlier.get(whose(identity))?.pop() ?? [];
    taken.add(folded(key));
    keys.set(identity.name, key);
  }
  return keys;
}

/** The keys of the participants who share each hand-in. */
export const membersOf = ({ participants }: Gradebook): Map<string | undefined, string[]> =>
  groupBy(Object.keys(participants), (key) => participants[key]?.handIn);

export const pointsOutOf = (most: number, { points, outOf }: TeachersGrade): number | null =>
  points === null || outOf === most ? points : rounded((points * most) / outOf);

/** Two files may have different full marks, and one of them then holds a rounded grade. */
export function isSameGrade(a?: TeachersGrade, b?: TeachersGrade): boolean {
  if (!a || !b) return a === b;
  return pointsOutOf(a.outOf, b) === a.points || pointsOutOf(b.outOf, a) === b.points;
}

export function participantsGrade(book: Gradebook, key: string): TeachersGrade | undefined {
  return book.teachersGrades[key] ?? book.teachersGrades[book.participants[key]?.handIn ?? ''];
}

/** The teacher's grade that all of a hand-in's members have, if they have the same one. */
export function sharedGrade(book: Gradebook, members: string[] = []): TeachersGrade | undefined {
  const grades = members.map((member) => participantsGrade(book, member));
  return grades.every((grade) => isSameGrade(grade, grades[0])) ? grades[0] : undefined;
}

/** A hand-in with its final grade. */
export interface Final {
  key: string;
  entry: Entry;
  graded: Graded;
  teachers?: TeachersGrade;
}

export function finalGrades(book: Gradebook, grading: Grading): Final[] {
  const members = membersOf(book);
  const all = Object.entries(book.handIns).map(([key, entry]) => {
    const teachers = sharedGrade(book, members.get(key)) ?? book.teachersGrades[key];
    const { marked } = entry;
    const grade = teachers ? pointsOutOf(fullMarks(grading), teachers) : gradeOf(marked, grading);
    return { key, entry, teachers, graded: { ...marked, grade, isTeachersGrade: !!teachers } };
  });
  return all.sort((a, b) => inNameOrder(a.graded, b.graded));
}
