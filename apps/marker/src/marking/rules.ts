import { FIRST_DATE, dateName, monthName, type CalendarDate } from '@last-move/engine/days';
import { filled, isPrompt } from '../cases/brief.ts';
import type { Message } from '../cases/case.ts';
import { monthIn, type PhraseKind } from '../wording/phrase.ts';
import { MESSAGE_NAMES, type Slip } from '../wording/slips.ts';
import { COMPLAINT } from '../wording/template.ts';

// Which rule of the brief a difference breaks, in plain words.

export interface Rule {
  /** The same for every breach of one rule, whatever the date. */
  id: string;
  words: string;
}

const RULES = {
  starts: 'The program must start. It printed nothing at all, so check the command and the build.',
  stdout: 'Every message goes to standard output. This one was printed to standard error.',
  opening: 'The first thing printed is the date line: no welcome or other text.',
  firstDate: 'With no start date given, begin on 1 January.',
  plainDate: 'With no start date given, the day is a plain number.',
  start: 'Given a start date as two arguments, DAY then MONTH, begin there.',
  startIgnored:
    'Given a start date as two arguments, begin there. This program began on 1 January, as if it had none.',
  ordinal: 'Given a start date, print every day as an ordinal: 1st, 2nd, 3rd.',
  ordinalEnding: 'An ordinal ends in th, but for 1st, 2nd, 3rd, 21st, 22nd, 23rd and 31st.',
  rightDate:
    "The date that is printed must be the one that the game has reached, with its month's own name.",
  prompt: 'Each prompt is worded exactly, and ends in a colon and one space, with no newline.',
  noSecondPrompt: 'After the error message, read again without repeating the prompt.',
  sameQuestion:
    'After the error message, read another answer to the same question. The turn does not start again.',
  readAgain: 'After the error message, read another answer and go on with the game.',
  rightPlayer: 'A prompt that names a player must name the one whose turn it is.',
  oneError:
    'A bad answer gets one error message and is then thrown away. By here there is one too many: a bad answer got two, or the legal one after it was refused.',
  legal: 'A legal answer must be accepted.',
  playOn: 'The program keeps reading and printing until the game is won.',
  ending: 'After the winner line the program prints nothing more, and ends.',
};

const rule = (id: keyof typeof RULES): Rule => ({ id, words: RULES[id] });

const patternOf = ({ template }: Message): string =>
  filled(template, { day: 'X', month: 'Y', player: 'X' });
const lineOf = (message: Message): string => `"${patternOf(message).trimEnd()}" and a newline.`;

/** These are told from where a fault lies, and not from what was printed. */
export const isCircumstantial = ({ id }: Rule): boolean =>
  ['start', 'rightDate', 'sameQuestion', 'oneError'].includes(id);

/** The rule that says when a message is printed, and how. */
function messageRule(message: Message): Rule {
  const { kind, fact } = message;
  const [text, line] = [patternOf(message), lineOf(message)];
  const { target, last } = fact.match.record.setup;
  const isDeadEnd = fact.type === 'refused' && fact.refusal.reason === 'dead-end';
  const words = {
    date: `Before each turn, and before the winner, print ${line}`,
    turn: `Player 1 starts, and the turn passes after each legal move: ${line}`,
    refusal: `The ${isDeadEnd ? 'error message at a dead end' : 'one error message'} is ${line}`,
    winner: `Whoever names ${dateName(target)} ${last}: ${line}`,
  };
  if (kind !== 'field' && kind !== 'day' && kind !== 'month')
    return { id: kind, words: words[kind] };
  return text.endsWith(': ') ? rule('prompt') : { id: 'prompt', words: `The prompt is "${text}".` };
}

function refusalRule({ fact, answer }: Message): Rule | undefined {
  if (fact.type !== 'refused') return undefined;
  const { refusal, question, match } = fact;
  const isDeadEnd = refusal.reason === 'dead-end';
  const deadlock = isDeadEnd ? ' Accepting it would deadlock the game.' : '';
  return {
    id: `${isDeadEnd ? answer : question.name}:${refusal.reason}`,
    words: `This answer must be refused, with the error message, on ${dateName(match.position)}. ${refusal.message}${deadlock}`,
  };
}

const DAY = /(\d+)(\w*)/;

const shows = (printed: string, { day, month }: CalendarDate): boolean =>
  Number(DAY.exec(printed)?.[1]) === day && monthIn(printed) === monthName(month);

function dateRule(message: Message, printed: string, hasStart: boolean): Rule {
  const { position } = message.fact.match;
  const isOpening = message.answersRead === 0;
  const [ordinal, day, ending] = DAY.exec(printed) ?? [];
  if (isOpening && day === undefined) return rule('opening');
  if (day === undefined || !monthIn(printed)) return messageRule(message);
  if (shows(printed, position)) {
    if (!hasStart || ordinal === message.values.day) return messageRule(message);
    return rule(ending ? 'ordinalEnding' : 'ordinal');
  }
  if (isOpening && shows(printed, FIRST_DATE)) return rule('startIgnored');
  if (isOpening && Number(day) !== position.day) return rule(hasStart ? 'start' : 'firstDate');
  return rule('rightDate');
}

interface Evidence {
  /** What stands in the message's place, and the kind of message that it is known to be. */
  printed: string;
  printedKind: PhraseKind | undefined;
  hasStart: boolean;
  stderr: string;
}

/** Whether, after an error, the program has left the question that it had asked. */
function startsAgain(
  due: Message,
  error: Message,
  asked: PhraseKind | undefined,
  { printed, printedKind }: Evidence,
): boolean {
  if (asked !== 'day' && asked !== 'month') return due.kind !== 'refusal' && printedKind === 'date';
  if (isPrompt(printedKind)) return printedKind !== asked;
  // Had it taken the answer, the date would have changed, unless the answer was to stand still.
  const { position } = error.fact.match;
  return shows(printed, position) && Number(due.answer) !== position[asked];
}

/** @param index The first message that was not printed, in any words. */
export function brokenRule(messages: Message[], index: number, evidence: Evidence): Rule {
  const { printed, printedKind, hasStart, stderr } = evidence;
  const [previous, message] = [messages[index - 1], messages[index]];
  if (!message) return rule('ending');
  const isOnStderr = (line: string): boolean => line.startsWith(message.text.trim());
  if (stderr.split(/\r?\n/).some(isOnStderr)) return rule('stdout');
  if (index === 0 && printed === '') return rule('starts');

  const followsRefusal = previous?.kind === 'refusal';
  const asked = messages.slice(0, index).findLast(({ kind }) => isPrompt(kind))?.kind;
  if (followsRefusal && printed === '' && stderr === '') return rule('readAgain');
  if (followsRefusal && startsAgain(message, previous, asked, evidence))
    return rule('sameQuestion');
  const complains = printedKind ? printedKind === 'refusal' : COMPLAINT.test(printed);
  const refusal = refusalRule(message);
  if (refusal) return complains ? messageRule(message) : refusal;
  if (complains) return rule(followsRefusal ? 'oneError' : 'legal');
  if (printed === '' && message.fact.type !== 'won') return rule('playOn');
  if (printedKind === 'winner' && message.fact.type !== 'won') {
    return messageRule(messages.find(({ kind }) => kind === 'winner') ?? message);
  }
  return message.kind === 'date' ? dateRule(message, printed, hasStart) : messageRule(message);
}

export const claimRule = (about: 'date' | 'player'): Rule =>
  rule(about === 'date' ? 'rightDate' : 'rightPlayer');

function slipWords({ kind, message }: Slip): string {
  const place = MESSAGE_NAMES[message.kind];
  const exactly = `Print ${place} exactly as ${lineOf(message)}`;
  switch (kind) {
    case 'banner':
      return RULES.opening;
    case 'farewell':
      return RULES.ending;
    case 'repeated-prompt':
      return RULES.noSecondPrompt;
    case 'blank-line':
      return `No blank line is printed. There is one next to ${place}.`;
    case 'extra-text':
      return `Only the brief's messages are printed. There is other text next to ${place}.`;
    case 'month-name':
      return 'Each month has its full name, with a capital, and is spelt as in the calendar.';
    case 'number-style':
      return /^\d+$/.test(message.values.day ?? '') ? RULES.plainDate : exactly;
    case 'missing-date':
      return messageRule(message).words;
    case 'colour':
      return 'The output is plain text, with no colour or other terminal codes.';
    default:
      return isPrompt(message.kind) || message.kind === 'refusal'
        ? messageRule(message).words
        : exactly;
  }
}

export function slipRule(slip: Slip): Rule {
  return { id: `slip ${slip.id}`, words: slipWords(slip) };
}
