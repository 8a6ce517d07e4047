import { stripVTControlCharacters as withoutColour } from 'node:util';
import { MESSAGE_NAMES, type Case } from '../cases/case.ts';
import { isExactOutput, messagesOf, textOf } from '../cases/dialogue.ts';
import { LIMIT_RULES } from '../running/limits.ts';
import { hasHung, wasStopped, type Run } from '../running/run.ts';
import type { Played } from '../running/runner.ts';
import type { ReplyReader } from '../running/typing.ts';
import { NO_END, mistakeIn, whenDue, type Mistake } from './mistakes.ts';
import { ODD_GAME, ODD_INPUT, lostTurnIn, playsToTheEnd } from './odd-input.ts';
import { awaitsAnswer, piecesOf, type Example } from './pieces.ts';
import { follow, isSurelyWrong, missingMessage, piecesAs, type Reply } from './replies.ts';
import { slipsIn } from './slips.ts';
import { shapeOf } from './values.ts';

/** A mistake, a game that shows it, and the names of the cases that it spoils. */
export interface Failure extends Mistake, Played {
  kind: 'wrong-text' | 'crash' | 'hang' | 'flood';
  cases: string[];
}

export interface Result {
  testCase: Case;
  /** Missing if the case was not run. */
  run?: Run;
  isExact?: boolean;
  slips?: Failure[];
  /** The first failure that is more than wording. What follows it cannot be judged. */
  fault?: Failure;
}

/** The id of a fault that the marker cannot be sure is one. */
export const UNCLEAR = 'unclear';

const ENDINGS = { crash: 'Crashed', hang: 'Ran out of time', flood: 'Printed without end' };
const IN_TIME =
  'The program must play a whole game within the time limit, so it must neither pause nor loop for ever.';
const STDERR_FLOOD = {
  id: 'stderr',
  title: 'Printed too much on standard error',
  rule: 'A run is stopped if it floods standard error, as it does when a loop keeps catching and printing an exception.',
} as const;

export const hasSoundLogic = ({ run, fault }: Result): boolean => run !== undefined && !fault;

/** How many answers a game took before it went wrong. */
export const reachOf = (fault?: Failure): number => fault?.message.answersRead ?? Infinity;

/** A line that names the winner may still say that they lost. */
function hasUnclearEnd(reply: Reply): boolean {
  const line = textOf(piecesAs('winner', reply));
  if (shapeOf(line) === shapeOf(reply.last.text)) return false;
  return (
    !/\b(win|won|victor|champion|congrat)/i.test(line) ||
    /\b(los[est]|not\b|defeat|beaten)|n['’]t\b/i.test(line)
  );
}

function faultIn({ testCase, run }: Played, sound: Reply[], unsound?: Reply): Mistake | undefined {
  const end = sound.at(-1);
  if (!unsound && end && wasStopped(run)) return { ...NO_END, message: end.last, printed: '' };
  if (unsound && isSurelyWrong(unsound, sound)) return mistakeIn(unsound, testCase, run.stderr);
  const wrong =
    unsound ?? (end && hasUnclearEnd(end) && { ...end, pieces: piecesAs('winner', end) });
  if (!wrong) return undefined;

  const message = missingMessage(wrong) ?? wrong.last;
  const title = `Check by hand: the reply ${whenDue(message)} is unclear`;
  const rule = `The marker cannot tell whether this text does the job of ${MESSAGE_NAMES[message.kind]}.`;
  const unclear = { id: UNCLEAR, title, rule, message, printed: textOf(wrong.pieces) } as const;
  // Whatever its words mean, a program that had to be stopped has failed.
  const finish = 'The program must play the game to its end, and then stop.';
  return wasStopped(run)
    ? { ...unclear, id: 'unfinished', rule: finish, hasStopped: true }
    : unclear;
}

/** Odd input may be read in any way, so a difference counts only if it changes the game. */
function faultOnOddInput(
  first: Mistake,
  { testCase, run }: Played,
  examples: Example[],
): Mistake | undefined {
  if (first.message.answersRead === 0) return first;
  const pieces = [...piecesOf(withoutColour(run.stdout), examples)];
  const lostTurn = lostTurnIn(testCase, pieces);
  if (!lostTurn && !wasStopped(run) && playsToTheEnd(testCase, pieces)) return undefined;
  const deed = lostTurn
    ? 'Named the wrong player for a date'
    : 'Did not reach the last date and its winner';
  const title = `${deed} ${ODD_GAME}`;
  const ending = lostTurn ?? {
    expected: messagesOf(testCase).at(-1)?.text,
    printed: '',
    hasStopped: true,
  };
  return { ...ODD_INPUT, ...ending, title, message: first.message };
}

/** How the run ended is the mistake only if the output stops there. Otherwise it is a result. */
function withEnding(fault: Failure): Failure {
  const { hasStopped, message, run } = fault;
  const when = fault.id === ODD_INPUT.id ? ODD_GAME : whenDue(message);
  if (run.passedLimit && hasStopped) {
    const [id, rule] = [`${run.passedLimit} limit` as const, LIMIT_RULES[run.passedLimit]];
    return { ...fault, kind: 'crash', id, title: `Passed the ${id} ${when}`, rule };
  }
  const limit = run.floodedStream ? 'flood' : hasHung(run) && 'hang';
  const kind = limit || (hasStopped && run.ending !== 0 && 'crash');
  if (!kind) return fault;
  const title = hasStopped ? `${ENDINGS[kind]} ${when}` : fault.title;
  const rule = kind === 'hang' && fault.id === 'playOn' ? IN_TIME : fault.rule;
  return { ...fault, kind, title, rule, ...(run.floodedStream === 'stderr' && STDERR_FLOOD) };
}

export function judge(played: Played, examples: Example[]): Result {
  const { testCase, run } = played;
  // The brief marks the output alone, so the exit status and stderr cannot fail a run.
  if (isExactOutput(testCase, run.stdout) && !wasStopped(run)) return { ...played, isExact: true };
  const [sound, wrong] = follow(testCase, withoutColour(run.stdout), examples);
  const where = { ...played, kind: 'wrong-text' as const, cases: [testCase.name] };
  // How a program words its reply to odd input is its own affair.
  const judged = testCase.hasOddInput ? sound.slice(0, 1) : sound;
  const slips = slipsIn(judged, run.stdout).map((slip) => ({ ...slip, ...where }));
  const first = faultIn(played, sound, wrong);
  const fault = first && testCase.hasOddInput ? faultOnOddInput(first, played, examples) : first;
  return { ...played, slips, fault: fault && withEnding({ ...fault, ...where }) };
}

/** For typing to a program whose wording is known from these examples. */
export function replyReader(examples: Example[]): ReplyReader {
  return (testCase, stdout, answersTyped) => {
    const [sound, next] = follow(testCase, withoutColour(stdout), examples);
    if (sound.at(-1)?.last.answersRead === answersTyped) return 'finished';
    const isOnCourse = next?.pieces.every(
      (piece) => piece.match === 'exact' && !awaitsAnswer(piece),
    );
    return isOnCourse ? 'unfinished' : 'unclear';
  };
}
