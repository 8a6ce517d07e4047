import { base64urlnopad, utf8 } from '@scure/base';
import { roll } from '../rules/chance.ts';
import type { Game, Match } from '../rules/game.ts';
import { replay, rulesOf } from '../rules/match.ts';
import { RECORD_VERSION, RecordError } from '../rules/record.ts';
import { defaultSetup, fieldValue, sameData } from '../rules/setup.ts';
import { decodeMoves, encodeMoves } from './move-codes.ts';
import { checkRecord, checkRecordSize, checkVersion, migrated } from './schema.ts';

// `version.game.seed.helped.moves.id.setup`, in characters that neither a shell nor a URL minds.
// Format 1 has no id. The set-up is a JSON object and comes last, so it shows where the link ends:
// a link cut short never passes for a shorter game, and nothing that follows one is part of it.

const NAME = String.raw`[a-z][a-z\d-]*`;
const WHOLE_NAME = new RegExp(`^${NAME}$`);
const MOVES = String.raw`((?:[a-z]\d+)*)`;
const LINK = new RegExp(
  String.raw`(?<!\d)(?:(1)\.(${NAME})\.(\d+)\.([01])\.${MOVES}|(2)\.(${NAME})\.(\d+)\.([01])\.${MOVES}\.([a-z\d]+))\.([\w-]+)`,
);
const START_OF_LINK = new RegExp(String.raw`(?<![\w.])(\d+)\.${NAME}\.`);
const NO_ID = '0';
const LONGEST_SETUP = 8192;

/** A name with capitals, spaces or the like is simplified, and numbered so that no other shares it. */
export function nameInLink(name: string): string {
  if (WHOLE_NAME.test(name)) return name;
  const letters = name.toLowerCase().replace(/[^a-z]/g, '') || 'game';
  return `${letters}-${roll({ seed: 0, purpose: name, counter: 0 })}`;
}

/** Throws a `RecordError`, and makes no link, if the record could not be opened again. */
export function makeLink(match: Match): string {
  const { game, record } = match;
  checkRecord(record, [game]);
  const changes = Object.entries(defaultSetup(game)).flatMap(([name, usual]) => {
    const value = fieldValue(record.setup, name);
    return sameData(value, usual) ? [] : [[name, value]];
  });
  const setup = base64urlnopad.encode(utf8.decode(JSON.stringify(Object.fromEntries(changes))));
  if (setup.length > LONGEST_SETUP) throw new RecordError('This set-up is too long for a link.');
  const { seed, helped, id = NO_ID } = record;
  const parts = [nameInLink(game.name), seed, Number(helped), encodeMoves(match), id, setup];
  const link = [RECORD_VERSION, ...parts].join('.');
  checkRecordSize(link.length);
  return link;
}

/** Undoes what mail, chat and browsers do to a link: escaping, wrapping, quoting and invisible marks. */
function tidied(text: string): string {
  const unescape = (escaped: string): string =>
    escaped.replace(
      /(?:%[\da-f]{2})+/gi,
      (run) => new URLSearchParams(`run=${run}`).get('run') ?? '',
    );
  return (
    // A mail filter's own address escapes ours a second time.
    unescape(unescape(text))
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      // A word or a number before the link must not run into its version.
      .replace(/\s(?=\d\.[a-z][a-z\d-]*\.\d)/g, '#')
      .replace(/=?\s[\s>]*/g, '')
  );
}

/** True of damaged links too, so that they get a message about links. */
export function looksLikeLink(text: string): boolean {
  const tidy = tidied(text);
  return LINK.test(tidy) || /(^|[#/])\d+\.[a-z][a-z\d-]*\.|https?:\/\/|^#/.test(tidy);
}

function brokenLink(): RecordError {
  return new RecordError('The link is damaged or cut short. Copy the whole of it again.');
}

/** The JSON object that the text begins with. */
function setupIn(text: string): unknown {
  const encoded = text.slice(0, LONGEST_SETUP);
  const bytes = base64urlnopad.decode(encoded.padEnd(Math.ceil(encoded.length / 4) * 4, 'A'));
  const closingBrace = '}'.charCodeAt(0);
  for (
    let end = bytes.indexOf(closingBrace);
    end >= 0;
    end = bytes.indexOf(closingBrace, end + 1)
  ) {
    try {
      return JSON.parse(utf8.encode(bytes.subarray(0, end + 1)));
    } catch {
      // That brace closed something inside the set-up.
    }
  }
  throw brokenLink();
}

function noLinkIn(text: string): RecordError {
  const afterHost = text.replace(/https?:\/\/[^/#]*/, '');
  const version = START_OF_LINK.exec(afterHost)?.[1];
  checkVersion(Number(version ?? 0));
  if (version !== undefined || /#\d/.test(afterHost) || afterHost === text) return brokenLink();
  return new RecordError('That address holds no game. A link to one has the game after a #.');
}

/** Finds the link in whatever surrounds it. */
export function openLink(text: string, games: readonly Game[]): Match {
  const tidy = /^[\w.-]*$/.test(text) ? text : tidied(text);
  const found = LINK.exec(tidy);
  if (!found) throw noLinkIn(tidy);
  const [version, name, seed, helped, codes = '', ...rest] = found
    .slice(1)
    .filter((part) => part !== undefined);
  const [setup = '', id] = rest.toReversed();
  const data = {
    version: Number(version),
    game: games.find((each) => nameInLink(each.name) === name)?.name ?? name,
    id: id === NO_ID ? undefined : id,
    setup: setupIn(setup),
    seed: Number(seed),
    moves: [],
    helped: helped === '1',
  };
  const { game, record } = checkRecord(data, games);
  return replay(
    game,
    migrated({ ...record, moves: decodeMoves(codes, rulesOf(game, record.setup)) }),
  );
}
