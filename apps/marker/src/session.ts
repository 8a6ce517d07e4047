import { availableParallelism } from 'node:os';
import { printable } from '@last-move/engine/text';
import pLimit from 'p-limit';
import type { Case } from './cases/case.ts';
import type { HandIn } from './hand-ins/class.ts';

import { readOwnCommand } from './languages/own-command.ts';
import { commandPlan } from './languages/plan.ts';
import { toolFinder } from './languages/tools.ts';

import { markHandIn } from './marking/hand-in.ts';
import type { Marked, Marks } from './marking/marks.ts';
import { markProgram } from './marking/program.ts';
import type { Options } from './options.ts';
import type { SavedResults } from './results/saved-results.ts';
import type { Sandbox } from './sandbox/sandbox.ts';
import { asTyped } from './sandbox/wrap.ts';

const CLEAR_LINE = '\r\u001b[K';

function showProgress(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(CLEAR_LINE + printable(text).slice(0, (columns || 80) - 1));
}

function progressOf(cases: Case[], whose = ''): (played: Case) => void {
  const left = new Set(cases);
  return (played) => {
    left.delete(played);
    showProgress(`Marking: ${cases.length - left.size}/${cases.length} cases${whose}`);
  };
}

/** Marks each hand-in or, if there are none and so no sandbox, the command itself. */
export async function markAll(
  handIns: HandIn[],
  options: Options,
  sandbox: Sandbox | undefined,
  saved?: SavedResults,
): Promise<Marked[]> {
  const { cases, command, jobs, wrap } = options;
  // One more than can be busy, so that no processor idles while a hand-in is being unpacked.
  const underWay = pLimit(Math.min(jobs, availableParallelism()) + 1);

  const session = { ...options, queue: pLimit(jobs) };
  const asTeacher = asTyped(wrap);
  try {
    if (!sandbox) {
      const plan = { ...commandPlan(options), folder: process.cwd(), runJob: asTeacher };
      const marks = await markProgram(plan, { ...session, onPlayed: progressOf(cases) });
      return [{ ...marks, name: command.join(' '), student: '', studentId: '' }];
    }

    const findTool = toolFinder(asTeacher, sandbox);
    const ownCommand = command.length > 0 ? await readOwnCommand(options, asTeacher) : undefined;
    // Outside the marker's own sandbox, a teacher's script may use files that it knows nothing of.
    const canReuse = wrap.length === 0 && !(ownCommand && options['no-sandbox']);
    const tools = { sandbox, findTool, ownCommand };
    return await underWay.map(handIns, async (handIn, index) => {
      const onPlayed = progressOf(cases, ` (${index + 1} of ${handIns.length}: ${handIn.name})`);
      const recall = (fingerprint: string): Marks | undefined =>
        canReuse ? saved?.recall(handIn, fingerprint) : undefined;
      const marks = await markHandIn(handIn, { ...session, ...tools, onPlayed, recall });
      const { name, student, studentId, moodlePrefix } = handIn;
      const marked = { ...marks, name, student, studentId, moodlePrefix };
      saved?.save(marked);
      return marked;
    });
  } finally {
    underWay.clearQueue();
    showProgress('');
  }
}
