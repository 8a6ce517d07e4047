import { createSignal } from './signal.ts';

// localStorage, with memory behind it for when it is blocked or full.

const PREFIX = 'last-move/';
const unsaved = new Map<string, string>();

export const isStorageFailing = createSignal(false);

export function readItem(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function writeItem(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    isStorageFailing.set(true);
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    isStorageFailing.set(true);
    return [];
  }
}

export function itemKeys(): string[] {
  return [...new Set([...storedKeys(), ...unsaved.keys()])];
}
