import { listOf, quote } from '../words/text.ts';
import { isSeed, randomSeed } from './chance.ts';
import type { Field } from './fields.ts';
import type { Game } from './game.ts';
import { MAX_NAME_LENGTH, areNames } from './names.ts';
import { RECORD_VERSION, RecordError, type GameRecord } from './record.ts';
import type { BaseSetup } from './seats.ts';
import type { Verdict } from './verdict.ts';

export function defaultSetup<Setup extends BaseSetup>(game: Game<Setup>): Setup {
  const defaults = Object.entries(game.fields).map(([name, field]) => [name, field.default]);
  return { ...Object.fromEntries(defaults), names: [] } as Setup;
}

export function fieldValue(setup: BaseSetup, name: string): unknown {
  return Reflect.get(setup, name);
}

export function sameData(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export interface HouseRule {
  name: string;
  field: Field;
  value: unknown;
}

/** The ways in which a set-up's rules differ from the game's usual ones. */
export function houseRulesOf(game: Game, setup: BaseSetup): HouseRule[] {
  return Object.entries(game.fields)
    .map(([name, field]) => ({ name, field, value: fieldValue(setup, name) }))
    .filter(({ field, value }) =>
      field.isHouseRule ? !sameData(value, field.default) : field.changesRules?.(value),
    );
}

export function describeHouseRule({ name, field, value }: HouseRule): string {
  return field.describe?.(value) ?? `${name} ${field.write(value)}`;
}

/** Reads a field, with a refusal that can stand alone. */
export function readField<Value>(
  field: Field<Value>,
  subject: string,
  text: string,
): Verdict<Value> {
  const verdict = field.read(text.trim());
  if (verdict.kind === 'accepted') return verdict;
  const message = `${subject} must be ${field.expects}, not ${quote(text)}. ${verdict.message}`;
  return { ...verdict, message: message.trimEnd() };
}

/** Throws a `RecordError` if the set-up cannot be played. */
export function newRecord<Setup extends BaseSetup>(
  game: Game<Setup>,
  changes: Partial<NoInfer<Setup>> = {},
  seed = randomSeed(),
): GameRecord<Setup> {
  const defaults = defaultSetup(game);
  const unknown = Object.keys(changes).find((name) => !Object.hasOwn(defaults, name));
  if (unknown !== undefined) {
    const fields = listOf(Object.keys(defaults), 'and');
    throw new RecordError(
      `${game.title} has no field ${quote(unknown)}. Its fields are ${fields}.`,
    );
  }
  const setup = { ...defaults, ...changes };
  if (!isSeed(seed)) throw new RecordError('seed must be a whole number, 0 or more.');
  if (!areNames(setup.names))
    throw new RecordError(`names must be one or two names of up to ${MAX_NAME_LENGTH} characters.`);
  const [name, field] =
    Object.entries(game.fields).find(([each, its]) => !its.holds(fieldValue(setup, each))) ?? [];
  const problem = field ? `${name} must be ${field.expects}.` : game.checkSetup?.(setup)?.message;
  if (problem) throw new RecordError(problem);
  return { version: RECORD_VERSION, game: game.name, setup, seed, moves: [], helped: false };
}
