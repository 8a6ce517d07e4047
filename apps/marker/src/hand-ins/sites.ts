import { buffer } from 'node:stream/consumers';
import { decode } from '../common/decode.ts';
import type { Entry } from './entry.ts';

// How Moodle, Canvas and Blackboard name what they put in the zip of a whole class.

export interface Identity {
  /** The folder, the file, or the site's name for the hand-in. */
  name: string;
  student: string;
  studentId: string;
  /** What a file's name must begin with, for Moodle to return it to the student. */
  moodlePrefix?: string;
}

/** What an entry's name says of it. */
export interface Label extends Identity {
  entry: Entry;
  /** The student's own name for the file. Without one, it is their folder or a receipt. */
  file?: string;
  /** The same without what Canvas adds to a name that the student has used before. */
  plainFile?: string;
  /** Of all of a student's attempts, the greatest is the latest. */
  attempt?: string;
}

/** The id is a participant's or a group's. The students in no group share a folder with none. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)(_?)(.*)$/s;
const BLACKBOARD = /^((.+?)_attempt_(\d{4}(?:-\d\d){5}))(?:_(.+)|\.txt)$/s;
const CANVAS = /^((.+?)_(?:LATE_|late_)?(\d+))_\d+_(.+)$/s;
const CANVAS_QUIZ = /^((.+?)_?(\d+))_question_\d+_\d+_(.+)$/s;
const ANONYMOUS_CANVAS = /^((?:LATE_|late_)?(anon)_(?:LATE_|late_)?([a-zA-Z\d]{5}))_\d+_(.+)$/s;
const CANVAS_SUFFIX = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/;

function moodle(entry: Entry): Label | undefined {
  const [, student, studentId = '', plugin, tail, file] = MOODLE.exec(entry.name) ?? [];
  if (student === undefined) return undefined;
  const id = studentId && `_${studentId}`;
  const name = `${student}${id}_assignsubmission_${plugin}${file ? '' : tail}`;
  // On its way back, Moodle takes whatever follows the first underscore for the id.
  const stem = `${student.replaceAll('_', ' ')}${id}_assignsubmission_file${tail}`;
  const moodlePrefix = entry.type === 'folder' && !file ? `${stem}/` : stem;
  return { entry, name, student, studentId, file, moodlePrefix };
}

function blackboard(entry: Entry, assignment: string): Label | undefined {
  const [, name = '', stem, attempt, file] = BLACKBOARD.exec(entry.name) ?? [];
  const user = stem?.slice(assignment.length || stem.lastIndexOf('_') + 1);
  return user ? { entry, name, student: user, studentId: user, attempt, file } : undefined;
}

function canvas(entry: Entry): Label | undefined {
  const anonymous = ANONYMOUS_CANVAS.exec(entry.name);
  const [, name = '', owner = '', studentId, file] =
    anonymous ?? CANVAS_QUIZ.exec(entry.name) ?? CANVAS.exec(entry.name) ?? [];
  if (studentId === undefined || entry.type !== 'file') return undefined;
  const student = anonymous ? `${owner}_${studentId}` : owner;
  return { entry, name, student, studentId, file, plainFile: file?.replace(CANVAS_SUFFIX, '') };
}

/** The same for all of one student's entries. */
export const ownerOf = ({ student, studentId }: Identity): string => `${studentId} ${student}`;

/** Both the assignment's name and a user's may hold underscores, but all share the former. */
function assignmentOf(entries: Entry[]): string {
  const stems = entries.flatMap(({ name }) => BLACKBOARD.exec(name)?.[2] ?? []);
  const parts = stems[0]?.split(/(?<=_)/).slice(0, -1) ?? [];
  while (!stems.every((stem) => stem.startsWith(parts.join('')))) parts.pop();
  return parts.join('');
}

/** Names such as `cs101_2026_01_ann.py` look like Canvas's, but would make the class one student. */
function isFromCanvas(entries: Entry[]): boolean {
  const owners = entries.flatMap((entry) => canvas(entry) ?? []).map(ownerOf);
  const isAnonymous = entries.some(({ name }) => ANONYMOUS_CANVAS.test(name));
  return isAnonymous || owners.length === 1 || new Set(owners).size > 1;
}

export function labeller(entries: Entry[]): (entry: Entry) => Label | undefined {
  const assignment = assignmentOf(entries);
  const mayBeCanvas = isFromCanvas(entries);
  return (entry) =>
    moodle(entry) ?? blackboard(entry, assignment) ?? (mayBeCanvas ? canvas(entry) : undefined);
}

const LONGEST_RECEIPT = 100_000;

/** A Blackboard receipt begins `Name: Full Name (user)`. */
export async function studentOnReceipt(receipt: Entry): Promise<Partial<Identity>> {
  if (receipt.type !== 'file' || receipt.size > LONGEST_RECEIPT) return {};
  // One that cannot be read costs only the full name.
  const text = await buffer(receipt.read()).then(decode, () => '');
  const [, student, studentId] = /^Name: (.+) \((\S+)\)/.exec(text) ?? [];
  return student ? { student, studentId } : {};
}
