import { shortened } from '../outline/names.ts';

// Values are written out when their event happens, because a program may change them later.
// Only the start of a large value is read, so an event costs little whatever the context holds.

const MAX_LENGTH = 600;
const MAX_DEPTH = 6;
const MAX_VALUES = 100;

/** Reads no getter, since a getter may throw or change something. */
function* entriesOf(object: object): Generator<[string, unknown]> {
  for (const key of Object.keys(object)) {
    const property: Record<string, unknown> = { ...Object.getOwnPropertyDescriptor(object, key) };
    yield [key, property.get ?? property.value];
  }
}

function write(value: unknown, room: number, outer: object[]): string {
  if (typeof value === 'string') return JSON.stringify(shortened(value, Math.max(room, 1)));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[function ${value.name}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (outer.includes(value)) return '[circular]';
  if ('sessionId' in value && 'send' in value && 'id' in value)
    return `[actor ${String(value.id)}]`;
  if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (outer.length >= MAX_DEPTH) return '…';

  const isList = Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);
  const items = isList || value instanceof Map ? (value as Iterable<unknown>) : entriesOf(value);
  const inner = (item: unknown): string => write(item, room - text.length, [...outer, value]);
  let text = '';
  for (const item of items) {
    if (text) text += ', ';
    if (text.length > room) return `${isList ? '[' : '{'} ${text}`;
    if (isList) text += inner(item);
    else {
      const [key, member] = item as [unknown, unknown];
      text += `${typeof key === 'string' ? key : inner(key)}: ${inner(member)}`;
    }
  }
  const kind = (value.constructor?.name ?? '').replace(/^(Object|Array)$/, '');
  return `${kind && `${kind} `}${isList ? '[' : '{'}${text && ` ${text} `}${isList ? ']' : '}'}`;
}

/** Any value as a line of text, much as it would be written in JavaScript. */
export function asText(value: unknown): string {
  try {
    return shortened(write(value, MAX_LENGTH, []), MAX_LENGTH);
  } catch {
    return '[unreadable]';
  }
}

/** Each of an object's values, by name. */
export function valuesOf(object: object): [name: string, text: string][] {
  const values: [string, string][] = [];
  for (const [name, value] of entriesOf(object)) {
    if (values.length === MAX_VALUES) return [...values, ['…', 'The rest is left out.']];
    values.push([name, asText(value)]);
  }
  return values;
}
