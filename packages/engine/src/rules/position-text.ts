const MAX_DEPTH = 500;

/**
 * A position written out in full, so that two different positions never have the same text. JSON
 * would not do: it writes every `Set` as `{}`, and both `NaN` and `undefined` as `null`.
 */
export function positionText(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function' || typeof value === 'symbol') throw holds(`a ${typeof value}`);
  if (typeof value !== 'object' || !value) return Object.is(value, -0) ? '-0' : String(value);
  if (depth > MAX_DEPTH) throw holds(`itself, or data more than ${MAX_DEPTH} levels deep`);

  const textOf = (part: unknown): string => positionText(part, depth + 1);
  const prototype = Reflect.getPrototypeOf(value) ?? Object.prototype;
  const kind = Object.hasOwn(prototype, 'constructor') ? prototype.constructor.name : 'unknown';
  if (kind === 'Set' || kind === 'Map') return kind + textOf([...(value as Iterable<unknown>)]);
  // An object of any other class may have private fields.
  if (kind !== 'Object' && kind !== 'Array') throw holds(`an object of class ${kind}`);
  if (Array.isArray(value) && Object.values(value).length === value.length)
    return `[${value.map(textOf).join()}]`;
  const fieldOf = (key: PropertyKey): string => `${textOf(key)}:${textOf(Reflect.get(value, key))}`;
  return `{${Reflect.ownKeys(value).map(fieldOf).join()}}`;
}

function holds(what: string): TypeError {
  return new TypeError(`A position holds ${what}. Use plain data, or add a key to the rules.`);
}
