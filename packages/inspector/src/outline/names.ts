import type { EventObject, TransitionDefinition } from 'xstate';

// What XState's guards, actions and events are called on screen.

export type Transition = TransitionDefinition<object, EventObject>;

/** JavaScript names an inline function after the key that holds it, which says nothing. */
const KEYS = ['', 'guard', 'actions', 'entry', 'exit'];

interface Implementation {
  type?: string;
  name?: string;
  params?: Record<string, unknown> | null;
  /** What `and`, `or` or `not` combines. */
  guards?: unknown[];
}

/** A guard or an action by name, with its parameter if it has just one, and that is simple. */
export function nameOf(implementation: unknown): string {
  if (typeof implementation === 'string') return implementation;
  const { name = '', type = name, params, guards } = (implementation ?? {}) as Implementation;
  if (guards) return `${type}(${guards.map(nameOf).join(', ')})`;
  if (KEYS.includes(type)) return 'inline';
  const [value, ...others] = typeof params === 'object' ? Object.values(params ?? {}) : [];
  const isSimple = others.length === 0 && (typeof value === 'string' || typeof value === 'number');
  return `${type.replace(/^xstate\./, '')}${isSimple ? ` ${value}` : ''}`;
}

const INVOKE_KEYS = { 'done.actor': 'onDone', 'error.actor': 'onError', snapshot: 'onSnapshot' };

/** An event as the chart's author wrote it: its type, `always`, `onDone` or `after` with a delay. */
export function eventOf(transition: Transition): string {
  const { eventType, source } = transition;
  if ('delay' in transition) return `after ${String(transition.delay)}`;
  if (eventType === `xstate.done.state.${source.id}`) return 'onDone';
  for (const { id } of source.invoke) {
    for (const [kind, key] of Object.entries(INVOKE_KEYS))
      if (eventType === `xstate.${kind}.${id}`)
        return source.invoke.length > 1 ? `${key} ${id}` : key;
  }
  return eventType || 'always';
}

/** The longest start of a text that has this many characters, with a sign if there was more. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
