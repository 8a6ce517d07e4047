import { stripVTControlCharacters as withoutColour } from 'node:util';
import { isPrompt, type MessageKind, type Case } from '../cases/case.ts';
import { dueReplies, messagesOf, textOf, type Message } from '../cases/dialogue.ts';
import { commonLength, groupsOf } from '../common/lists.ts';
import type { Played, Runner } from '../running/runner.ts';
import { exampleOf, firstPiece, type Example, type Piece } from './pieces.ts';
import { follow } from './replies.ts';
import { findValue, shapeOf, shows } from './values.ts';

// Learns how a program words each message, from what it does in one sample game. What it prints
// last before it reads an answer is a prompt. A line that always holds the right date is the date
// line. What it prints only after a bad answer is the error message.

/** No question accepts it, and it does not crash a program that expects a number. */
const BAD_ANSWER = '0';
const LONGEST_REPLY = 10_000;

export function briefExamples(testCases: Case[]): Example[] {
  const distinct = groupsOf(testCases.flatMap(messagesOf), ({ kind, text }) => kind + text);
  return groupsOf(
    distinct.map(([first]) => first),
    ({ text }) => shapeOf(text),
  ).map((alike) => exampleOf(alike[0].text, [...new Set(alike.map(({ kind }) => kind))]));
}

/** A pipe does not show where one reply ends, but a game that runs out of answers there does. */
function splitReplies(output: string, cuts: string[]): string[] {
  const ends = cuts.map((cut) => {
    const shared = cut.slice(0, commonLength(cut, output));
    // What it says on running out may begin with the same letters as its next reply.
    return (shared === cut ? shared : shared.replace(/\p{L}{1,40}$/u, '')).length;
  });
  return [0, ...ends].map((start, index) => output.slice(start, ends[index]));
}

/** The lines that have words. The last takes with it whatever follows, such as a `>` below it. */
function linesOf(reply: string): string[] {
  const lines = reply
    .slice(0, LONGEST_REPLY)
    .replace(/\n\s+$/, '\n')
    .split(/(?<=\n)/);
  const last = lines.findLastIndex(shapeOf);
  return [...lines.slice(0, last), lines.slice(last).join('')].filter(shapeOf);
}

/** The 1 of "1 January" is not Player 1. */
function tells(line: string, { values, date }: Message): boolean {
  const isDate = values.player !== undefined && shapeOf(line).includes('@');
  const day = (isDate && findValue(line, 'day', `${date.day}`)) || '';
  return shows(line.replace(day, ''), values);
}

/** The winner line is new in the last reply. If the loser is named too, it could be either. */
function winnerShapes(winner: Message, replies: string[][]): string[] {
  const earlier = replies.slice(0, winner.answersRead).flat().map(shapeOf);
  const news =
    replies[winner.answersRead]?.filter((line) => !earlier.includes(shapeOf(line))) ?? [];
  const loser = { ...winner, values: { player: winner.values.player === '1' ? '2' : '1' } };
  const line = news.find((each) => tells(each, winner));
  return line && !news.some((each) => tells(each, loser)) ? [shapeOf(line)] : [];
}

/** The shapes of the lines that behave as one kind of message does. */
function shapesOf(kind: MessageKind, due: Message[][], replies: string[][]): string[] {
  const messages = due.flat().filter((message) => message.kind === kind);
  if (kind === 'winner') return messages.flatMap((winner) => winnerShapes(winner, replies));
  // A prompt is one only if the program goes on, and the last date may be left out.
  const sightings = messages
    .filter(({ answersRead }) => replies[answersRead + 1]?.length)
    .map((message) => replies[message.answersRead]?.filter((line) => tells(line, message)) ?? [])
    .map((lines) => lines.map(shapeOf));
  const [first = []] = sightings;
  const usual = first.at(-1) ?? '';
  if (isPrompt(kind))
    return sightings.flatMap((shapes) => (shapes.includes(usual) ? usual : shapes.slice(-1)));
  return first.filter((shape) => sightings.every((each) => each.includes(shape)));
}

function legalExamples(due: Message[][], replies: string[][], brief: Example[]): Example[] {
  const kinds = [...new Set(due.flat().map(({ kind }) => kind))];
  const shapes = new Map(kinds.map((kind) => [kind, shapesOf(kind, due, replies)]));
  return groupsOf(replies.flat(), shapeOf).flatMap(([line]) => {
    const own = kinds.filter((kind) => shapes.get(kind)?.includes(shapeOf(line)));
    // A faulty program's line may not behave as it should, and still be worded as in the brief.
    const { match, kinds: alike } = firstPiece(line, brief);
    const isBriefs = match === 'exact' || alike.some((kind) => !shapes.get(kind)?.length);
    return own.length === 0 && isBriefs ? [] : exampleOf(line, own);
  });
}

/** The reply to a bad answer holds an error message, unless it only goes on with the game. */
function errorExamples(reply: string, legal: Example[]): Example[] {
  const lines = linesOf(reply).map((line) => ({ line, ...firstPiece(line, legal) }));
  const [first, ...rest] = lines;
  if (!first) return [];
  const isInGame = ({ kinds }: Piece): boolean => kinds.some((kind) => kind !== 'refusal');
  const isUsual =
    first.kinds.includes('date') ||
    (first.match === 'exact' && first.shape === shapeOf(first.line));
  if (isUsual && lines.some(isInGame)) return [];
  const hints = rest.filter(({ match }) => match === 'none');
  return [exampleOf(first.line, ['refusal']), ...hints.map(({ line }) => exampleOf(line, []))];
}

/** Adds to the brief's examples, from a legal game that the program has played. */
export async function learnExamples(
  sample: Played,
  brief: Example[],
  play: Runner,
): Promise<Example[]> {
  const { testCase, run } = sample;
  if (run.floodedStream) return brief;
  /** What the program prints when its input ends after each of these numbers of answers. */
  async function probe(counts: number[], ...more: string[]): Promise<string[]> {
    const testCases = counts.map((count) => ({
      ...testCase,
      answers: [...testCase.answers.slice(0, count), ...more],
    }));
    return (await play(testCases)).map((played) => withoutColour(played.run.stdout));
  }
  const [due, output] = [dueReplies(testCase), withoutColour(run.stdout)];
  const isExact = output === textOf(due.flat());
  const replies = isExact
    ? due.map(textOf)
    : splitReplies(output, await probe([...testCase.answers.keys()]));
  const learnt = legalExamples(due, replies.map(linesOf), brief);
  const legal = [...learnt, ...brief];
  // With one prompt for every question, moving on looks the same as asking again.
  if (learnt.some(({ kinds }) => kinds.includes('field') && kinds.includes('day'))) return brief;
  // A game that went wrong cannot show what its lines mean. Only the brief's are known then.
  const [, wrong] = follow(testCase, output, legal);
  if (wrong) return [...brief, ...learnt.filter(({ kinds }) => kinds.length === 0)];

  const counts = (['field', 'day', 'month'] as const)
    .map((question) => due.findIndex((messages) => messages.at(-1)?.kind === question))
    .filter((count) => count >= 0);
  const printed = await probe(counts, BAD_ANSWER);
  const errors = counts.flatMap((count, index) => {
    const before = replies.slice(0, count + 1).join('');
    return errorExamples(printed[index]?.slice(before.length) ?? '', legal);
  });
  return [...errors, ...legal];
}
