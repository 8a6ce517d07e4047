import * as v from 'valibot';
import { isSeed } from '../rules/chance.ts';
import type { Game } from '../rules/game.ts';
import { areNames } from '../rules/names.ts';
import { RECORD_VERSION, RecordError, damaged, type GameRecord } from '../rules/record.ts';
import { quote } from '../words/text.ts';

/** A record of any format, with the defaults filled in. */
type StoredRecord = Omit<GameRecord, 'version'> & { version: number };

const names = v.custom(areNames);
const versioned = v.looseObject({ version: v.number() });

function schemaOf(game: Game): v.GenericSchema {
  const fields = Object.entries(game.fields).map(([name, field]) => {
    const value = v.custom((data) => field.holds(data));
    return [name, v.optional(value, () => field.default)] as const;
  });
  return v.object({
    version: v.picklist([1, RECORD_VERSION]),
    game: v.string(),
    id: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d]{1,32}$/))),
    setup: v.strictObject({ ...Object.fromEntries(fields), names: v.optional(names, []) }),
    seed: v.custom(isSeed),
    moves: v.array(v.string()),
    helped: v.optional(v.boolean(), false),
  });
}

/** A list of thousands of games would otherwise spend a third of its time making schemas. */
const schemas = new WeakMap<Game, v.GenericSchema>();

export const MAX_RECORD_BYTES = 65_536;

/** Lets a front end refuse a file before it reads it. */
export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES)
    throw new RecordError('This is too large for a game: the limit is 64 kB.');
}

/** Comes before any other check, since a newer format may differ in every other way. */
export function checkVersion(found: number): void {
  if (found <= RECORD_VERSION) return;
  throw new RecordError(
    `The game was saved by a newer Last Move (format ${found}). Update to open it.`,
  );
}

function badField(path: string, value: unknown): RecordError {
  return damaged(`${quote(path)} is ${value === undefined ? 'missing' : 'not valid'}`);
}

/** Checks the version, then the shape. Replaying the record checks its moves. */
export function checkRecord(
  data: unknown,
  games: readonly Game[],
): { game: Game; record: StoredRecord } {
  if (!v.is(versioned, data))
    throw new RecordError('This is not a Last Move game: it has no format version.');
  checkVersion(data.version);
  const game = games.find(({ name }) => name === data.game);
  if (!game) throw badField('game', data.game);

  const schema = schemas.get(game) ?? schemaOf(game);
  schemas.set(game, schema);
  const { output, issues: [issue] = [] } = v.safeParse(schema, data, { abortEarly: true });
  if (issue) throw badField(v.getDotPath(issue) ?? '', issue.input);
  const record = output as StoredRecord;
  const problem = game.checkSetup?.(record.setup);
  if (problem)
    throw new RecordError(`${badField(`setup.${problem.field}`, null).message} ${problem.message}`);
  return { game, record };
}

/**
 * Format 1 has no house rules, so their defaults serve, and no id. A game that lacks one is known by
 * its seed, since every copy of it must come to the same id.
 */
export function migrated(record: StoredRecord): GameRecord {
  const id = record.id ?? (record.moves.length > 0 ? `seed${record.seed.toString(36)}` : undefined);
  return { ...record, version: RECORD_VERSION, id };
}
