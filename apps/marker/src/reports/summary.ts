import { printable } from '@last-move/engine/text';
import { wrapProse } from '@last-move/terminal';
import { groupsOf, ranked } from '../common/lists.ts';
import type { Skipped } from '../hand-ins/class.ts';
import { UNCLEAR } from '../logic/judge.ts';
import type { Grading } from '../marking/grade.ts';
import { isUngraded, type Graded } from '../marking/marks.ts';
import { classTable, nameOf, overview, skippedLines } from './class.ts';
import { COLUMNS, paragraphs, visible } from './text.ts';

// What a class got wrong, commonest first.

const NEW_LINE = '\n      ';

/** Each has a key that is the same for whoever else makes that mistake. */
function mistakesOf(owner: Graded, ofWording: boolean): { key: string; lines: string[] }[] {
  const { problem, failures } = owner;
  // With a problem, any first failure is only its symptom.
  const mistakes = failures
    .slice(problem ? 1 : 0)
    .filter(({ ruleId, isWording }) => ruleId !== UNCLEAR && isWording === ofWording)
    .map(({ kind, ruleId, title, rule, printed }) => ({
      // Students word one message wrongly in many ways, and break one rule on many dates.
      key: ofWording ? title : `${kind} ${ruleId} ${title.split(' ')[0]}`,
      lines: [`${title}. ${rule}`, ...(printed ? [`Printed: ${visible(printed)}`] : [])],
    }));
  if (!problem || ofWording || isUngraded(owner)) return mistakes;
  return [{ key: problem.kind, lines: [problem.message] }, ...mistakes];
}

const indented = (text: string): string =>
  wrapProse(printable(text), COLUMNS - NEW_LINE.length).replaceAll('\n', NEW_LINE);

function section(heading: string, all: Graded[], ofWording: boolean): string {
  const made = all.flatMap((owner) =>
    mistakesOf(owner, ofWording).map((one) => ({ ...one, owner })),
  );
  const rows = groupsOf(made, ({ key }) => key).map((alike) => {
    const owners = [...new Set(alike.map(({ owner }) => owner))];
    const names = owners.map(nameOf).join(', ');
    const text = [...alike[0].lines, `(${names})`].map(indented).join(NEW_LINE);
    return { count: owners.length, text: `${`${owners.length}`.padStart(4)}  ${text}` };
  });
  const title = `${heading}, by the number of students. Each example is from the first\nstudent named.`;
  const commonestFirst = ranked(rows, ({ count }) => [count]).map(({ text }) => text);
  return paragraphs(rows.length > 0 && title, ...commonestFirst);
}

/** What a teacher should know, and of whom. */
export type Notice = [topic: string, who: string];

export const noticeLines = (notices: Notice[]): string[] =>
  groupsOf(notices, ([topic]) => topic)
    .flatMap((alike) => [`${alike[0][0]}:`, ...alike.map(([, who]) => `  ${who}`)])
    .map(printable);

export function summaryReport(
  all: Graded[],
  skipped: Skipped[],
  grading: Grading,
  notices: Notice[] = [],
): string {
  const mistakes = [section('Faults', all, false), section('Wording slips', all, true)];
  const first = [overview(all, grading), noticeLines(notices).join('\n')];
  const last = [skippedLines(skipped).join('\n'), classTable(all, grading)];
  return `${paragraphs(...first, ...mistakes, ...last)}\n`;
}
