import { sameDate, MONTH_NAMES } from '@last-move/engine/days';
import { isPrompt } from '../cases/brief.ts';
import type { Message } from '../cases/case.ts';
import { monthNamed } from './phrase.ts';
import type { Piece } from './reading.ts';
import { ownLine } from './slips.ts';

// Words that a program adds to a message may be anything, but not a wrong date or player.

/** As in "Player 2, which day?". After the prompt's end, either player may be spoken of. */
const ADDRESSEE = /^[^:?>]*?\bplayer ?(\d)/i;
/** As in "The new date is 5 of May". A date in other words may be a bound, or an earlier one. */
const DATE =
  /(?<!(?:previous|last|old|start|starting) )\bdate(?: is| now)*[ :=]+(\d+)\p{L}* (?:of )?(\p{L}+)/diu;

export interface FalseClaim {
  about: 'date' | 'player';
  piece: Piece;
  column: number;
}

/** What follows a prompt is printed after its answer, so it may give the next date. */
function isDateInPlay(day: number, name: string, message: Message, messages: Message[]): boolean {
  const date = { day, month: MONTH_NAMES.findIndex((month) => month === monthNamed(name)) + 1 };
  const next = messages.slice(messages.indexOf(message)).find(({ kind }) => kind === 'date');
  const { position, record } = message.fact.match;
  const dates = [position, next?.fact.match.position ?? position, record.setup.target];
  return date.month === 0 || dates.some((each) => sameDate(each, date));
}

export function falseClaimIn(pieces: Piece[], messages: Message[]): FalseClaim | undefined {
  let mover: string | undefined;
  for (const piece of pieces) {
    const {
      step: { kind, message },
      printed,
    } = piece;
    if (kind === 'turn') mover = message.values.player;
    if (!(isPrompt(kind) || kind === 'turn' || kind === 'winner') || printed === message.text)
      continue;
    const { own } = ownLine(printed, message);
    const [player, date] = [isPrompt(kind) && ADDRESSEE.exec(own), DATE.exec(printed)];
    if (player && player[1] !== mover) {
      return { about: 'player', piece, column: printed.indexOf(own) + player[0].length - 1 };
    }
    if (date && !isDateInPlay(Number(date[1]), date[2] ?? '', message, messages)) {
      return { about: 'date', piece, column: date.indices?.[1]?.[0] ?? 0 };
    }
  }
  return undefined;
}
