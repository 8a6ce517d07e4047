// Small helpers for numbers and text, which know nothing of games.

export * from './words/encoding.ts';
export * from './words/numbers.ts';
export * from './words/pages.ts';
export * from './words/text.ts';
