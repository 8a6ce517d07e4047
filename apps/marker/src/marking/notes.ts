import { printable } from '@last-move/engine/text';
import type { Case } from '../cases/case.ts';
import { finished, messagesOf } from '../cases/dialogue.ts';
import type { DataFiles } from '../languages/data-files.ts';
import { hasSoundLogic, type Result } from '../logic/judge.ts';

// Our own rulings, on what the brief leaves open. A program that differs loses no marks.

export interface Note {
  topic: string;
  message: string;
}

/** Runs more games in the same way as the cases, and judges them in the program's own words. */
type Trial = (cases: Case[]) => Promise<Result[]>;

/** Each is legal after any of those before it, so that one game can try them all. */
const RULINGS = [
  { topic: '+5 and 05', ours: 'reads both as 5', answers: ['day', '+5', 'month', '05'] },
  { topic: 'letter case', ours: 'refuses DAY and Month', answers: ['DAY', 'Month', 'day', '6'] },
  { topic: 'blank lines', ours: 'refuses a blank line', answers: ['', 'day', '', '7'] },
  { topic: 'padding', ours: 'ignores spaces round an answer', answers: [' day ', ' 8 '] },
  { topic: 'two words on a line', ours: 'refuses it', answers: ['day 9', 'day', '9 10', '9'] },
];

/** A run shows only its first difference, so the rulings after that one get another run. */
async function tryRulings(like: Case, trial: Trial, rulings = RULINGS): Promise<Note[]> {
  const rulingOfAnswer = rulings.flatMap((ruling) => ruling.answers.map(() => ruling));
  const draft = { ...like, answers: rulings.flatMap(({ answers }) => answers) };
  // A near target may leave no room for this game.
  if (rulings.length === 0 || messagesOf(draft).at(-1)?.kind !== 'field') return [];
  const [{ fault } = {}] = await trial([finished(draft)]);
  const ruling = fault && rulingOfAnswer[fault.message.answersRead - 1];
  if (!ruling) return [];
  const deed = fault.hasStopped ? 'stops' : 'replies differently';
  const message = `the model game ${ruling.ours}; this program ${deed}`;
  const rest = rulings.slice(rulings.indexOf(ruling) + 1);
  return [{ topic: ruling.topic, message }, ...(await tryRulings(like, trial, rest))];
}

function notesOnExit(results: Result[]): Note[] {
  const run = results.find((result) => hasSoundLogic(result) && result.run?.ending !== 0)?.run;
  if (!run) return [];
  const readsOn = /NoSuchElementException|EOFError/.test(run.stderr);
  const why = readsOn ? ', because it reads on after the winner line' : '';
  const message = `the model game exits with status 0; this program exits with ${run.ending}${why}`;
  return [{ topic: 'exit status', message }];
}

export const notesOnSpelling = ({ respellings }: DataFiles): Note[] =>
  respellings.slice(0, 1).map(({ file, spelling }) => {
    const names = printable(`the program opens "${spelling}", but the file is "${file}"`);
    return { topic: 'file names', message: `${names}; that works on Windows, but not on Linux` };
  });

export async function notesOn(results: Result[], trial: Trial): Promise<Note[]> {
  // The rulings are about odd input, and a program that cannot survive that has lost marks for it.
  const oddCases = results.filter(({ testCase }) => testCase.hasOddInput);
  const like = oddCases.every(hasSoundLogic) && oddCases[0]?.testCase;
  const notes = like ? await tryRulings({ ...like, hasOddInput: false }, trial) : [];
  return [...notes, ...notesOnExit(results)];
}
