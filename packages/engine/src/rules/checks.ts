import { quote } from '../words/text.ts';
import type { Field } from './fields.ts';

// A developer's game is often plain JavaScript, so nothing here trusts its types.

/** Gives the value back, or throws. The error's `cause` is the function that returned the value. */
type Check = (name: string, value: unknown, cause?: unknown, owner?: unknown) => unknown;

function kind(words: string, test: (value: unknown) => boolean): Check {
  return (name, value, cause) => {
    if (test(value)) return value;
    const type = Object(value) === value && `of type ${value?.constructor?.name}`;
    const found = type || (typeof value === 'string' ? quote(value) : String(value));
    throw new TypeError(`${name} must be ${words}, but is ${found}.`, { cause });
  };
}

const TEXT = kind('a string', (value) => typeof value === 'string');
const POSITION = kind('a position', (value) => value !== undefined);
const FUNCTION = kind('a function', (value) => typeof value === 'function');
const OBJECT = kind('an object', (value) => Object(value) === value);
const ARRAY = kind('an array', Array.isArray);

const NOTHING = new Set<unknown>([undefined, null, false]);

function optional(check: Check): Check {
  return (name, value, ...rest) => (NOTHING.has(value) ? undefined : check(name, value, ...rest));
}

function arrayOf(check: Check): Check {
  return (name, items, cause) => {
    const each = `Each item of ${name}`;
    return (ARRAY(name, items, cause) as unknown[]).map((item) => check(each, item, cause));
  };
}

/** Gives a function that checks its result whenever it is called. */
function returning(check: Check): Check {
  return (name, value, cause, owner) => {
    const own = FUNCTION(name, value, cause) as (...args: unknown[]) => unknown;
    return (...args: unknown[]) => check(`${name}()`, own.apply(owner, args), own);
  };
}

function object(parts: Record<string, Check>): Check {
  return (name, value, cause) => {
    const owner = OBJECT(name, value, cause) as Record<string, unknown>;
    const copy = { ...owner };
    for (const [key, check] of Object.entries(parts))
      copy[key] = check(`${name}.${key}`, owner[key], cause, owner);
    return copy;
  };
}

export const RULES = object({
  start: POSITION,
  legalMoves: returning(
    arrayOf(kind('a string that is not empty', (it) => !!it && typeof it === 'string')),
  ),
  play: returning(POSITION),
  // Any other answer, such as `null` for a draw, would pass for a loss.
  moverWinsAtEnd: returning(kind('true or false', (value) => typeof value === 'boolean')),
  key: optional(returning((_, anyKey) => anyKey)),
});

const FIELD = kind('made by numberField or choiceField', (it) => 'holds' in Object(it));
const FIELDS: Check = (name, fields) => {
  for (const [key, field] of Object.entries(fields as Record<string, Field>)) {
    FIELD(`${name}.${key}`, field);
    for (const { value } of field.choices ?? [])
      TEXT(`Each choice's value in ${name}.${key}`, value);
    kind(field.expects, (it) => field.holds(it))(`${name}.${key}.default`, field.default);
  }
  return fields;
};
const WORDS = returning(TEXT);

export const DESCRIPTION = object({
  name: TEXT,
  title: TEXT,
  prompt: TEXT,
  fields: optional(FIELDS),
  rules: returning(RULES),
  readMove: optional(returning(optional(TEXT))),
  refusal: optional(returning(optional(object({ reason: TEXT, message: TEXT })))),
  words: object({ rules: returning(arrayOf(TEXT)), position: WORDS, deed: WORDS, order: WORDS }),
  lesson: optional(
    returning(object({ idea: TEXT, aim: TEXT, whereToLook: WORDS, whyItWins: WORDS })),
  ),
});
