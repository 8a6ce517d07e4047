import * as v from 'valibot';
import { judgeStart } from '../days/answers.ts';
import { DAYS_DEFAULTS } from '../days/rules.ts';
import { LEVELS, SIDES } from '../game.ts';
import { MAX_SKULLS, MIN_SKULLS, NIM_DEFAULTS } from '../nim/rules.ts';
import { RECORD_VERSION, rulesOf, type GameRecord } from '../record.ts';
import { quote } from '../text.ts';
import { RecordError, damaged } from './error.ts';

export const MAX_NAME_LENGTH = 40;

const whole = v.pipe(v.number(), v.safeInteger());
const names = v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))), v.maxLength(2));

const daysSetup = v.strictObject({
  start: v.optional(
    v.pipe(
      v.strictObject({ day: whole, month: whole }),
      v.check((date) => judgeStart(date).kind === 'date'),
    ),
    DAYS_DEFAULTS.start,
  ),
  names: v.optional(names, []),
  opponent: v.optional(v.picklist(SIDES), DAYS_DEFAULTS.opponent),
  level: v.optional(v.picklist(LEVELS), DAYS_DEFAULTS.level),
  first: v.optional(v.picklist(SIDES), DAYS_DEFAULTS.first),
});

const nimSetup = v.strictObject({
  skulls: v.optional(
    v.pipe(whole, v.minValue(MIN_SKULLS), v.maxValue(MAX_SKULLS)),
    NIM_DEFAULTS.skulls,
  ),
  first: v.optional(v.picklist(SIDES), NIM_DEFAULTS.first),
  level: v.optional(v.picklist(LEVELS), NIM_DEFAULTS.level),
  names: v.optional(names, []),
});

const version = v.literal(RECORD_VERSION);
const play = {
  seed: v.pipe(whole, v.minValue(0)),
  moves: v.array(v.string()),
  helped: v.optional(v.boolean(), false),
};

const recordSchema = v.variant('game', [
  v.object({ version, game: v.literal('days'), setup: daysSetup, ...play }),
  v.object({ version, game: v.literal('nim'), setup: nimSetup, ...play }),
]);

/** Comes before any other check, since a newer format may differ in every other way. */
export function checkVersion(found: number): void {
  if (found <= RECORD_VERSION) return;
  throw new RecordError(
    `The game was saved by a newer Last Move (format ${found}). Update to open it.`,
  );
}

function checkMoves(record: GameRecord): void {
  const rules = rulesOf(record);
  record.moves.reduce((position, move, index) => {
    if (rules.legalMoves(position).includes(move)) return rules.play(position, move);
    throw damaged(`move ${index + 1}, ${quote(move)}, is not legal`);
  }, rules.start(record.setup));
}

/** Checks the version, then the shape, then every move by replay. */
export function checkRecord(data: unknown): GameRecord {
  if (!v.is(v.object({ version: v.number() }), data)) {
    throw new RecordError('This is not a Last Move game: it has no format version.');
  }
  checkVersion(data.version);
  const result = v.safeParse(recordSchema, data, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const field = quote(v.getDotPath(issue) ?? 'game');
    throw damaged(`${field} is ${issue.input === undefined ? 'missing' : 'not valid'}`);
  }
  checkMoves(result.output);
  return result.output;
}
