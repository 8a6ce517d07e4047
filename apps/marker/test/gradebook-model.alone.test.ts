import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { csvOf, handIn, moodleRows, teacherWith } from './teacher.ts';

// A teacher works at random, and the files are compared with a model of what they have decided.
// The model holds each grade as a percentage.

const STUDENTS = [0, 1, 2];
const [WORKSHEET, MARKS] = ['out/worksheet.csv', 'out/marks.csv'];
const feedbackOf = (who: number) => `out/feedback/Student ${who + 1} ${who + 1}.txt`;

const who = fc.constantFrom(...STUDENTS);
const place = fc.constantFrom('worksheet', 'marks', 'feedback');
// Several of these are also grades that the marker gives.
const choice = fc.constantFrom(0, 50, 60, 100, null, 'auto');
const step = (name: string, ...args) => fc.tuple(fc.constant(name), ...args);
const steps = fc.oneof(
  { weight: 4, arbitrary: step('type', place, who, choice) },
  {
    weight: 2,
    arbitrary: step('comment', fc.constantFrom('worksheet', 'feedback', 'moodle'), who),
  },
  { weight: 3, arbitrary: step('run') },
  step('typeWhileMarking', place, who, choice),
  step('handIn', who, fc.constantFrom(50, 100, null), fc.nat(1)),
  step('regrade', fc.constantFrom(undefined, 0, 5), fc.constantFrom(100, 200)),
  step(
    'leaveOpen',
    place,
    who,
    place,
    choice,
    fc.constantFrom(undefined, 0, 5),
    fc.constantFrom(100, 200),
  ),
  step('upload'),
  step('gradeInMoodle', who),
  { weight: 2, arbitrary: step('download') },
  { weight: 2, arbitrary: step('fail', fc.constantFrom('full', 'killed'), fc.nat(14)) },
);

/** From its nth write the disk is full, and takes half of it. A kill ends a run between renames. */
function breakDisk(how: string, calls: number) {
  const { writeSync, renameSync } = fs;
  if (how === 'full') {
    return vi
      .spyOn(fs, 'writeSync')
      .mockImplementation((file, bytes) =>
        writeSync(file, calls-- > 0 ? bytes : bytes.subarray(0, bytes.length / 2)),
      );
  }
  return vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (calls-- <= 0) throw new Error('Killed');
    renameSync(from, to);
  });
}

function newTerm() {
  const moodle = moodleRows(STUDENTS.length);
  const teacher = teacherWith({ 'grades.csv': csvOf(moodle) });
  const { read, write, rows } = teacher;
  const students = STUDENTS.map(() => ({
    work: [100, 1] as [number | null, number],
    decided: 'auto' as number | null | 'auto',
    /** What has been typed since the marker last read, by place, and what stood there before. */
    typed: new Map(),
    comments: { worksheet: [], feedback: [], moodle: [] },
    inMoodle: undefined as number | undefined,
  }));
  let [slipCost, fullMarks, clock] = [undefined, 100, 0];
  /** The full marks of marks.csv. The feedback says its own. */
  let drawnOutOf = 100;

  const handInOf = (at: number) => handIn(`Student ${at + 1}`, `${at + 1}`, ...students[at].work);
  function finalGrade({ decided, work: [percent, slips] }) {
    if (decided !== 'auto' || percent === null) return decided === 'auto' ? null : decided;
    if (slipCost === undefined) return slips > 0 ? 0 : percent;
    return percent - (slips * slipCost * 100) / fullMarks;
  }

  const percentOf = (cell: string, outOf: number) =>
    cell === 'auto'
      ? cell
      : ['', 'none'].includes(cell)
        ? null
        : +((+cell * 100) / outOf).toFixed(6);
  function shownIn(where: string, at: number) {
    if (where === 'worksheet') return percentOf(rows(WORKSHEET)[at].Grade, 20);
    if (where === 'marks') return percentOf(rows(MARKS)[at].grade, drawnOutOf);
    const [, points, outOf] = /^Grade: ([\w.]+)(?:\/(\d+))?/m.exec(read(feedbackOf(at)));
    return percentOf(points, +outOf);
  }

  function put(where: string, at: number, grade) {
    const text = (outOf: number) =>
      typeof grade === 'number' ? `${(grade * outOf) / 100}` : (grade ?? '');
    if (where === 'worksheet') teacher.type(WORKSHEET, at, { Grade: text(20) });
    if (where === 'marks') teacher.type(MARKS, at, { grade: text(drawnOutOf) });
    if (where === 'moodle') teacher.type('grades.csv', at, { Grade: text(20) });
    const typed = typeof grade === 'number' ? `${text(400)}/400` : (grade ?? 'none');
    if (where === 'feedback')
      write(feedbackOf(at), read(feedbackOf(at)).replace(/^Grade: \S+/m, `Grade: ${typed}`));
  }

  /** To type what a cell holds already, or held when the marker read it, cannot be seen. */
  function type(where: string, at: number, grade) {
    const { typed } = students[at];
    const { before = shownIn(where, at) } = typed.get(where) ?? {};
    if (grade === before) return;
    put(where, at, grade);
    typed.set(where, { grade, before });
  }

  function filesNow() {
    const names = fs
      .readdirSync(join(teacher.cwd, 'out'), { recursive: true, encoding: 'utf8' })
      .sort();
    const outputs = names.filter((name) => /\.(csv|txt|zip)$/.test(name));
    return outputs.map((name) => [name, read(`out/${name}`)]);
  }

  const mark = (handIns, whileMarking?) =>
    teacher.mark(
      handIns,
      { slipCost, weights: [0.4, 0.4, 0.2].map((share) => share * fullMarks) },
      whileMarking,
    );

  /** Where the files disagree, the marker must refuse, and the teacher then chooses 45. */
  function settleDisputes() {
    const disputed = STUDENTS.filter(
      (at) => new Set([...students[at].typed.values()].map(({ grade }) => grade)).size > 1,
    );
    if (disputed.length === 0) return;
    const before = filesNow();
    expect(() => mark([])).toThrow('Your files disagree');
    expect(filesNow()).toEqual(before);
    for (const at of disputed) {
      const grade = students[at].typed.get('moodle')?.grade ?? 45;
      for (const [where, typed] of students[at].typed) {
        put(where, at, grade);
        typed.grade = grade;
      }
    }
  }

  function markerHasRead() {
    for (const student of students) {
      for (const { grade } of student.typed.values()) student.decided = grade;
      student.typed.clear();
    }
  }

  function expectAgreement() {
    const table = read('out/summary.txt').trimEnd().split('\n').slice(-STUDENTS.length);
    students.forEach((student, at) => {
      const feedback = read(feedbackOf(at));
      const inSummary = percentOf(/(\S+) +Student/.exec(table[at])[1].replace('-', ''), fullMarks);
      const shown = ['worksheet', 'marks', 'feedback'].map((where) => shownIn(where, at));
      expect([...shown, inSummary]).toEqual(Array(4).fill(finalGrade(student)));
      expect(feedback.includes('set by your teacher')).toBe(student.decided !== 'auto');
      expect(teacher.zipped(`${handInOf(at).name}/feedback.txt`)).toBe(feedback.slice(1));
      for (const comment of student.comments.feedback) expect(feedback).toContain(comment);
      for (const comment of student.comments.worksheet)
        expect(rows(WORKSHEET)[at]['Feedback comments']).toContain(comment);
    });
    expect(filesNow().filter(([name]) => name.includes('your copy'))).toEqual([]);
  }

  function run(handIns = STUDENTS.map(handInOf), whileMarking = () => {}) {
    settleDisputes();
    mark(handIns, () => {
      markerHasRead();
      whileMarking();
    });
    markerHasRead();
    drawnOutOf = fullMarks;
    expectAgreement();
  }

  const touch = (at: number, cells: object) =>
    Object.assign(moodle[at], cells, { 'Last modified (grade)': `Day ${++clock}` });

  return {
    type,
    run: () => run(),
    typeWhileMarking: (...args) => run(undefined, () => type(...args)),
    comment(where: string, at: number) {
      const comment = `Remark ${++clock}.`;
      const added = (row) => ({ 'Feedback comments': `${row['Feedback comments']} ${comment}` });
      students[at].comments[where].push(comment);
      if (where === 'moodle') touch(at, added(moodle[at]));
      if (where === 'worksheet') teacher.type(WORKSHEET, at, added(rows(WORKSHEET)[at]));
      const lines = read(feedbackOf(at)).slice(1).split('\n');
      if (where === 'feedback')
        write(
          feedbackOf(at),
          `\ufeff${lines.toSpliced(clock % (lines.length + 1), 0, comment).join('\n')}`,
        );
    },
    handIn(at: number, ...work) {
      students[at].work = work;
      run([handInOf(at)]);
    },
    regrade(cost, outOf) {
      [slipCost, fullMarks] = [cost, outOf];
    },
    /** A file stays open while the grade changes elsewhere, and is saved afterwards. */
    leaveOpen(where: string, at: number, elsewhere: string, grade, ...grading) {
      run();
      const file = { worksheet: WORKSHEET, marks: MARKS, feedback: feedbackOf(at) }[where];
      const open = read(file);
      if (elsewhere !== where) type(elsewhere, at, grade);
      [slipCost, fullMarks] = grading;
      run();
      write(file, open);
      run();
    },
    /** As in Moodle, a row that has changed since the download is skipped, and so is no grade. */
    upload() {
      run();
      rows(WORKSHEET).forEach((row, at) => {
        if (row['Last modified (grade)'] !== moodle[at]['Last modified (grade)']) return;
        touch(at, {
          Grade: row.Grade || moodle[at].Grade,
          'Feedback comments': row['Feedback comments'],
        });
      });
    },
    gradeInMoodle(at: number) {
      students[at].inMoodle = 1 + ++clock / 2;
      touch(at, { Grade: (students[at].inMoodle / 5).toFixed(2) });
    },
    download() {
      write('grades.csv', csvOf(moodle));
      for (const student of students) {
        if (student.inMoodle) student.typed.set('moodle', { grade: student.inMoodle });
        student.inMoodle = undefined;
        student.comments.worksheet.push(...student.comments.moodle.splice(0));
      }
    },
    fail(how: string, calls: number) {
      settleDisputes();
      const [before, marksBefore] = [filesNow(), read(MARKS)];
      const fault = breakDisk(how, calls);
      try {
        mark(STUDENTS.map(handInOf), markerHasRead);
        drawnOutOf = fullMarks;
      } catch (error) {
        expect(error.message).toMatch(how === 'full' ? /disk that holds .*out is full/ : /Killed/);
        if (how === 'full') expect(filesNow()).toEqual(before);
        if (read(MARKS) !== marksBefore) drawnOutOf = fullMarks;
      } finally {
        fault.mockRestore();
      }
    },
  };
}

function expectNoLoss(all) {
  const term = newTerm();
  for (const [name, ...args] of [['run'], ...all, ['download'], ['run']]) term[name](...args);
}

test("no grade or comment of the teacher's is lost, and all the outputs agree", () => {
  // Waiting for the disk would take most of the time.
  vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {});
  const property = fc.property(
    fc.array(steps, { minLength: 1, maxLength: 30, size: 'max' }),
    (all) => expectNoLoss(all),
  );
  fc.assert(property, { seed: 37, numRuns: Number(process.env.RUNS ?? 20) });
});
