import * as v from 'valibot';
import type { Definition } from '../game.ts';
import { RECORD_VERSION, RecordError, damaged, type GameRecord } from '../rules/record.ts';
import { isShortName } from '../rules/names.ts';
import { quote } from '../words/text.ts';

const names = v.pipe(v.array(v.pipe(v.string(), v.check(isShortName))), v.maxLength(2));

function schemaOf(game: Definition): v.GenericSchema {
  const fields = Object.entries(game.fields).map(([name, field]) => {
    const value = v.custom((data) => field.holds(data));
    return [name, v.optional(value, () => field.default)] as const;
  });
  return v.object({
    version: v.literal(RECORD_VERSION),
    game: v.string(),
    setup: v.strictObject({ ...Object.fromEntries(fields), names: v.optional(names, []) }),
    seed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    moves: v.array(v.string()),
    helped: v.optional(v.boolean(), false),
  });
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
  games: readonly Definition[],
): { game: Definition; record: GameRecord } {
  if (!v.is(v.looseObject({ version: v.number() }), data)) {
    throw new RecordError('This is not a Last Move game: it has no format version.');
  }
  checkVersion(data.version);
  const game = games.find(({ name }) => name === data.game);
  if (!game) throw badField('game', data.game);

  const result = v.safeParse(schemaOf(game), data, { abortEarly: true });
  if (result.success) {
    const record = result.output as GameRecord;
    const refusal = game.checkSetup?.(record.setup);
    if (refusal)
      throw damaged(
        `${quote(`setup.${refusal.reason}`)} is not valid. ${refusal.message.slice(0, -1)}`,
      );
    return { game, record };
  }
  const [issue] = result.issues;
  throw badField(v.getDotPath(issue) ?? '', issue.input);
}
