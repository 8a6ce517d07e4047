import { base64urlnopad, utf8 } from '@scure/base';
import type { Definition } from '../game.ts';
import { replay, type Match } from '../rules/match.ts';
import { RecordError } from '../rules/record.ts';
import type { Move, Rules } from '../rules/rules.ts';
import { defaultSetup, valueIn } from '../rules/setup.ts';
import { checkRecord, checkVersion } from './schema.ts';

// `version.game.seed.helped.moves.setup`, in characters that neither a shell nor a URL minds.
// The set-up is JSON and comes last, so a link that was cut short never passes for a shorter game.

const LINK = /^(\d+)\.([a-z]+)\.(\d+)\.([01])\.((?:[a-z]\d+)*)\.([\w-]+)$/;

/** `day 20` is `d20`. */
export function codeOf(move: Move): string {
  return move.replace(/([a-z])[a-z]* /g, '$1').replaceAll(' ', '');
}

/** Each code means the legal move that has it. One that means none is left for the replay to refuse. */
function movesOf(codes: string, rules: Rules): Move[] {
  const moves: Move[] = [];
  let position = rules.start;
  for (let rest = codes; rest;) {
    const startsRest = (code: string): boolean =>
      rest.startsWith(code) && !/\d/.test(rest.charAt(code.length));
    const move = rules.legalMoves(position).find((legal) => startsRest(codeOf(legal)));
    if (!move) return [...moves, /^.\d+/.exec(rest)?.[0] ?? rest];
    moves.push(move);
    position = rules.play(position, move);
    rest = rest.slice(codeOf(move).length);
  }
  return moves;
}

export function makeLink({ game, record }: Match): string {
  const changes = Object.entries(defaultSetup(game)).flatMap(([name, usual]) => {
    const value = valueIn(record.setup, name);
    return JSON.stringify(value) === JSON.stringify(usual) ? [] : [[name, value]];
  });
  const setup = base64urlnopad.encode(utf8.decode(JSON.stringify(Object.fromEntries(changes))));
  const { version, seed, helped, moves } = record;
  return [version, game.name, seed, Number(helped), moves.map(codeOf).join(''), setup].join('.');
}

function linkIn(text: string): string {
  return text.slice(Math.max(text.lastIndexOf('#'), text.lastIndexOf('/')) + 1).trim();
}

/** True of damaged links too, so that they get a message about links. */
export function looksLikeLink(text: string): boolean {
  return /^\d+\.[a-z]+\./.test(linkIn(text)) || /^(https?:|#)/.test(text);
}

function brokenLink(): RecordError {
  return new RecordError('The link is damaged or cut short. Copy the whole of it again.');
}

function parseSetup(encoded: string): unknown {
  try {
    return JSON.parse(utf8.encode(base64urlnopad.decode(encoded)));
  } catch {
    throw brokenLink();
  }
}

/** Takes the link text alone, or an address that ends in it. */
export function openLink(text: string, games: readonly Definition[]): Match {
  const link = linkIn(text);
  checkVersion(Number(/^(\d+)\./.exec(link)?.[1] ?? 0));
  const [, version, name, seed, helped, codes = '', setup] = LINK.exec(link) ?? [];
  if (setup === undefined) throw brokenLink();
  const data = {
    version: Number(version),
    game: name,
    setup: parseSetup(setup),
    seed: Number(seed),
    moves: [],
    helped: helped === '1',
  };
  const { game, record } = checkRecord(data, games);
  return replay(game, { ...record, moves: movesOf(codes, game.rules(record.setup)) });
}
