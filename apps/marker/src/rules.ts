import { dateName } from '@last-move/engine/days';
import type { Message } from './cases/case.ts';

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
  date: 'Before each turn, and before the winner, print "The current date is: X of Y" and a newline.',
  plainDate: 'With no start date given, the day is a plain number.',
  ordinal:
    'Given a start date, DAY then MONTH, begin there and print every day as an ordinal: 1st, 2nd, 3rd, 11th, 21st.',
  turn: 'Player 1 starts, and the turn passes after each legal move: "It is Player X\'s Turn!" and a newline.',
  prompt: 'Each prompt is worded exactly, and ends in a colon and one space, with no newline.',
  invalid: 'The one error message is "Input invalid, please try again!" and a newline.',
  noSecondPrompt: 'After the error message, read again without repeating the prompt.',
  oneError:
    'A bad answer gets one error message and is then thrown away, so that a legal one can follow.',
  legal: 'A legal answer must be accepted.',
  winner: 'Whoever names 31 December wins: "Player X is the winner of the game!" and a newline.',
  playOn: 'The program keeps reading and printing until the game is won.',
  ending: 'After the winner line the program prints nothing more, and ends.',
};

const rule = (id: keyof typeof RULES): Rule => ({ id, words: RULES[id] });

const isPrompt = ({ fact }: Message): boolean => fact.type === 'asked';
const isDateLine = ({ text }: Message): boolean => text.startsWith('The current date');

function refusalRule({ fact }: Message): Rule | undefined {
  if (fact.type !== 'refused') return undefined;
  const { refusal, question, match } = fact;
  const deadlock = refusal.reason === 'dead-end' ? ' Accepting it would deadlock the game.' : '';
  return {
    id: `${question.name}:${refusal.reason}`,
    words: `This answer must be refused, with the error message, on ${dateName(match.position)}. ${refusal.message}${deadlock}`,
  };
}

function wordingRule(message: Message, printed: string, hasStart: boolean): Rule {
  if (isPrompt(message)) return rule('prompt');
  if (message.fact.type === 'refused') return rule('invalid');
  if (!isDateLine(message)) return rule(message.fact.type === 'won' ? 'winner' : 'turn');
  if (!/^the current date/i.test(printed)) {
    return rule(message.answersRead === 0 ? 'opening' : 'date');
  }
  const dayIn = (line: string): string | undefined => /: (\w+)/.exec(line)?.[1];
  if (hasStart) return rule(dayIn(printed) === dayIn(message.text) ? 'date' : 'ordinal');
  return rule(/: \d+[a-z]/.test(printed) ? 'plainDate' : 'date');
}

/**
 * @param index The first message that was not printed right.
 * @param printed What stands in its place.
 */
export function brokenRule(
  messages: Message[],
  index: number,
  printed: string,
  { hasStart, stderr }: { hasStart: boolean; stderr: string },
): Rule {
  const [previous, message] = [messages[index - 1], messages[index]];
  if (!message) return rule('ending');
  if (stderr.split(/\r?\n/).some((line) => line.startsWith(message.text.trim())))
    return rule('stdout');
  if (index === 0 && printed === '') return rule('starts');

  const standingPrompt = messages.slice(0, index).findLast(isPrompt);
  if (
    previous?.fact.type === 'refused' &&
    standingPrompt &&
    printed.startsWith(standingPrompt.text)
  ) {
    return rule('noSecondPrompt');
  }
  const complains = /^[^:]*(invalid|try again)/i.test(printed);
  const refusal = refusalRule(message);
  if (refusal) return complains ? rule('invalid') : refusal;
  if (complains) return rule(previous?.fact.type === 'refused' ? 'oneError' : 'legal');
  if (printed === '' && message.fact.type !== 'won') return rule('playOn');
  if (message.fact.type === 'turn' && /winner/i.test(printed)) return rule('winner');
  return wordingRule(message, printed, hasStart);
}
