import { monthName } from '@last-move/engine/days';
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
function isDateInPlay(day: number, month: string, message: Message, messages: Message[]): boolean {
  const next = messages.slice(messages.indexOf(message)).find(({ kind }) => kind === 'date');
  const { position, record } = message.fact.match;
  const dates = [position, next?.fact.match.position ?? position, record.setup.target];
  return dates.some((date) => date.day === day && monthName(date.month) === month);
}

function wrongPlayerIn(piece: Piece): FalseClaim | undefined {
  const { step, printed } = piece;
  if (!isPrompt(step.kind)) return undefined;
  const { own } = ownLine(printed, step.message);
  const address = ADDRESSEE.exec(own);
  if (!address || Number(address[1]) === step.message.fact.match.seat) return undefined;
  return { about: 'player', piece, column: printed.indexOf(own) + address[0].length - 1 };
}

function wrongDateIn(piece: Piece, messages: Message[]): FalseClaim | undefined {
  const date = DATE.exec(piece.printed);
  const month = date && monthNamed(date[2] ?? '');
  if (!month || isDateInPlay(Number(date[1]), month, piece.step.message, messages))
    return undefined;
  return { about: 'date', piece, column: date.indices?.[1]?.[0] ?? 0 };
}

export function falseClaimIn(pieces: Piece[], messages: Message[]): FalseClaim | undefined {
  for (const piece of pieces) {
    const { kind, message } = piece.step;
    const isChecked = isPrompt(kind) || kind === 'turn' || kind === 'winner';
    if (!isChecked || piece.printed === message.text) continue;
    const claim = wrongPlayerIn(piece) ?? wrongDateIn(piece, messages);
    if (claim) return claim;
  }
  return undefined;
}
