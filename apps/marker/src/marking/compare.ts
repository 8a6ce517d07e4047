import { stripVTControlCharacters } from 'node:util';
import { filled } from '../cases/brief.ts';
import { messagesOf, textOf, type Message, type Script } from '../cases/case.ts';
import type { Run } from '../running/run.ts';
import { falseClaimIn, type FalseClaim } from '../wording/claims.ts';
import { commonLength } from '../wording/difference.ts';
import { kindAtStart, type PhraseKind, type Wording } from '../wording/phrase.ts';
import { isComplete, read, type Reading } from '../wording/reading.ts';
import { slipsIn, type Slip, type SlipKind } from '../wording/slips.ts';
import { brokenRule, claimRule, slipRule, type Rule } from './rules.ts';

export type FaultKind = 'wrong-text' | 'crash' | 'hang' | 'flood';

/** A place where a run departs from the brief. */
export interface Fault {
  kind: FaultKind;
  /** Set where only the wording is at fault. */
  slip?: SlipKind;
  rule: Rule;
  /** The message that was due, unless the game was over. */
  message?: Message;
  /** The kind of known message that came in its place. */
  printedKind?: PhraseKind;
  followsRefusal: boolean;
  answersRead: number;
  expected: string;
  printed: string;
  /** Where in `printed` the difference begins. */
  column: number;
  run: Run;
}

export interface Verdict {
  isExact: boolean;
  slips: Fault[];
  /** The first fault that is more than wording. What follows it cannot be judged. */
  fault?: Fault;
}

/** Runs one more game, and judges it in the program's own words. */
export type Trial = (script: Script) => Promise<Verdict & { run: Run }>;

const LONGEST_EXCERPT = 100;

const wasStopped = ({ ending }: Run): boolean =>
  ending === 'time limit' || ending === 'output limit';

function kindOf({ ending }: Run, stoppedShort: boolean): FaultKind {
  if (ending === 'time limit') return 'hang';
  if (ending === 'output limit') return 'flood';
  // A crash that follows wrong text is most likely caused by it.
  return ending !== 0 && stoppedShort ? 'crash' : 'wrong-text';
}

/** How much of a text is the start of a message, in the brief's words or the program's. */
function rightPart(text: string, message: Message | undefined, wording: Wording): number {
  const own = wording.filter(({ kind }) => kind === message?.kind);
  const lengths = own.map(({ template }) =>
    commonLength(filled(template, message?.values ?? {}), text),
  );
  return Math.max(0, ...lengths);
}

function logicFault(script: Script, run: Run, reading: Reading, output: string): Fault {
  const { wording, messagesRead, offset } = reading;
  const messages = messagesOf(script);
  const message = messages[messagesRead];
  const rest = output.slice(offset, offset + 3 * LONGEST_EXCERPT);
  const printedKind = kindAtStart(rest, wording);
  const right = rightPart(rest, message, wording);
  // Up to the end of the line or prompt in which the difference lies.
  const wrong = /^\s*.*?(\n|(?<=pick|month\)): ?|$)/s.exec(
    rest.slice(right, right + LONGEST_EXCERPT),
  );
  const printed = rest.slice(0, right) + (wrong?.[0] ?? '');
  const hasStart = script.start !== undefined;
  return {
    kind: kindOf(run, offset + right === output.length),
    rule: brokenRule(messages, messagesRead, {
      printed,
      printedKind,
      hasStart,
      stderr: run.stderr,
    }),
    message,
    printedKind,
    followsRefusal: messages[messagesRead - 1]?.kind === 'refusal',
    answersRead: message?.answersRead ?? script.answers.length,
    expected: message?.text ?? '',
    printed,
    column: right,
    run,
  };
}

/** Wrong text in a message that was printed, so that the game could be followed past it. */
const faultWithin = (message: Message, run: Run): Omit<Fault, 'rule' | 'printed' | 'column'> => ({
  kind: 'wrong-text',
  message,
  followsRefusal: false,
  answersRead: message.answersRead,
  expected: message.text,
  run,
});

function slipFault(slip: Slip, run: Run): Fault {
  const { kind, message, expected } = slip;
  const printed = slip.printed.slice(0, 2 * LONGEST_EXCERPT);
  const column = Math.min(slip.column ?? commonLength(expected, printed), printed.length);
  return {
    ...faultWithin(message, run),
    slip: kind,
    rule: slipRule(slip),
    expected,
    printed,
    column,
  };
}

function claimFault({ about, piece: { step, printed }, column }: FalseClaim, run: Run): Fault {
  return { ...faultWithin(step.message, run), rule: claimRule(about), printed, column };
}

/** The first line with a terminal code in it. */
function colourSlip(stdout: string, message: Message): Slip {
  const isColoured = (line: string): boolean => line !== stripVTControlCharacters(line);
  const printed = stdout.split('\n').find(isColoured) ?? '';
  const expected = stripVTControlCharacters(printed);
  return { kind: 'colour', id: 'colour', message, expected, printed };
}

/** The brief marks the output alone, so the exit status and stderr cannot fail a run. */
function isExact(script: Script, run: Run): boolean {
  return run.stdout === textOf(messagesOf(script)) && !wasStopped(run);
}

export function judge(script: Script, run: Run, wording: Wording): Verdict {
  if (isExact(script, run)) return { isExact: true, slips: [] };
  const messages = messagesOf(script);
  const output = stripVTControlCharacters(run.stdout);
  const reading = read(messages, output, wording);
  const slips = reading.pieces.flatMap((piece) => slipsIn(piece, wording));
  if (output !== run.stdout && messages[0]) slips.push(colourSlip(run.stdout, messages[0]));
  const firsts = slips.filter(
    (slip, index) => slips.findIndex(({ id }) => id === slip.id) === index,
  );
  const isSound = isComplete(reading, messages, output) && !wasStopped(run);
  const verdict = { isExact: false, slips: firsts.map((slip) => slipFault(slip, run)) };
  const claim = falseClaimIn(reading.pieces, messages);
  if (claim) return { ...verdict, fault: claimFault(claim, run) };
  return isSound ? verdict : { ...verdict, fault: logicFault(script, run, reading, output) };
}
