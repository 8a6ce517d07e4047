import pLimit from 'p-limit';
import { BRIEF_LEVELS, type BriefLevel, type Case, type Script } from './cases/case.ts';
import { faultIn, type Fault } from './compare.ts';
import { RULINGS, notesOnRulings, type Note } from './notes.ts';
import { runScript, type Program } from './program.ts';
import type { Run } from './run.ts';
import { cutShort, shortCut } from './shorten.ts';

const MOST_RUNS = 80;

export interface Result {
  case: Case;
  /** Missing if the case was not run. */
  run?: Run;
  fault?: Fault;
}

/** One mistake, however many cases it spoils. */
export interface Failure {
  level: BriefLevel;
  cases: Case[];
  script: Script;
  fault: Fault;
}

export interface Marks {
  results: Result[];
  failures: Failure[];
  notes: Note[];
  /** How a program that loses piped input does when it is typed to. */
  whenTyped?: 'works' | 'gets further';
}

export interface Marking {
  cases: Case[];
  jobs: number;
  onProgress: (done: number) => void;
}

export const hasPassed = ({ run, fault }: Result): boolean => run !== undefined && !fault;

/** Once a program has hung twice and shown its usual pace, each further hang need not cost so much. */
function impatient(program: Program, results: Result[]): Program {
  const hangs = results.filter(({ fault }) => fault?.kind === 'hang').length;
  const paces = results.flatMap((result) => (hasPassed(result) ? (result.run?.seconds ?? []) : []));
  if (hangs < 2 || paces.length === 0) return program;
  return { ...program, seconds: Math.min(program.seconds, Math.max(1, 5 * Math.max(...paces))) };
}

/** One case of each level goes first. If all three hang, the rest would only waste minutes. */
async function runCases(program: Program, { cases, jobs, onProgress }: Marking): Promise<Result[]> {
  const results: Result[] = cases.map((scored) => ({ case: scored }));
  const scouts = BRIEF_LEVELS.flatMap(
    (level) => results.find((result) => result.case.level === level) ?? [],
  );
  const done: Result[] = [];
  await pLimit(jobs).map(new Set([...scouts, ...results]), async (result) => {
    if (done.length >= scouts.length && done.every(({ fault }) => fault?.kind === 'hang')) return;
    result.run = await runScript(impatient(program, results), result.case);
    result.fault = faultIn(result.case, result.run);
    onProgress(done.push(result));
  });
  return results;
}

/** Equal for faults that most likely have one cause. */
function signatureOf({ kind, rule, expected, printed, run }: Fault): string {
  if (kind === 'crash') return `${kind} ${run.stderr.replace(/".*?"|'.*?'|-?\d+/g, '')}`;
  const isSilentOnBadInput = kind === 'hang' && printed === '' && expected.includes('invalid');
  return isSilentOnBadInput ? kind : `${kind} ${rule.id}`;
}

function distinctFailures(results: Result[]): Failure[] {
  const failures = new Map<string, Failure>();
  for (const { case: scored, fault } of results) {
    if (!fault) continue;
    const script = cutShort(scored, fault.answersRead);
    const known = failures.get(signatureOf(fault));
    const isClearer =
      !known ||
      (scored.level === known.level && script.answers.length < known.script.answers.length);
    const example = isClearer ? { level: scored.level, script, fault } : known;
    failures.set(signatureOf(fault), { ...example, cases: [...(known?.cases ?? []), scored] });
  }
  return [...failures.values()];
}

async function shortened(program: Program, failure: Failure): Promise<Failure> {
  const script = shortCut(failure.script, failure.fault.answersRead);
  const isWorthARun =
    script.answers.length < failure.script.answers.length && failure.fault.kind !== 'hang';
  const fault = isWorthARun ? faultIn(script, await runScript(program, script)) : undefined;
  return fault && signatureOf(fault) === signatureOf(failure.fault)
    ? { ...failure, script, fault }
    : failure;
}

/** The first reader swallows the whole pipe, so a second one finds it empty. Typing hides that. */
async function tryTyping(program: Program, results: Result[]): Promise<Marks['whenTyped']> {
  const { case: scored, fault } = results.find((result) => result.fault) ?? {};
  const hasAnswersLeft = scored && fault && fault.answersRead > 0 && fault.expected !== '';
  if (program.isTyped || !hasAnswersLeft) return undefined;
  const typedFault = faultIn(scored, await runScript({ ...program, isTyped: true }, scored));
  if (!typedFault) return 'works';
  return typedFault.answersRead > fault.answersRead ? 'gets further' : undefined;
}

async function notesOn(program: Program, results: Result[]): Promise<Note[]> {
  // Until plain games are right, every one of these would differ for the same reason.
  if (!results.every((result) => result.case.level > 1 || hasPassed(result))) return [];
  const notes = await notesOnRulings(impatient(program, results));
  const unclean = results.find((result) => hasPassed(result) && result.run?.ending !== 0)?.run;
  const exit = {
    topic: 'exit status',
    message: `we end a game with 0; this program ends with ${unclean?.ending}`,
  };
  return [...notes, ...(unclean ? [exit] : [])];
}

export async function mark(program: Program, marking: Marking): Promise<Marks> {
  const results = await runCases(program, marking);
  const notes = await notesOn(program, results);
  const whenTyped = await tryTyping(program, results);
  const spareRuns = MOST_RUNS - results.length - RULINGS.length - 1;
  const failures = await pLimit(marking.jobs).map(distinctFailures(results), (failure, index) =>
    index < spareRuns ? shortened(program, failure) : failure,
  );
  return { results, failures, notes, whenTyped };
}
