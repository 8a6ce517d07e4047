// All that a game of your own needs to import.

export { choiceField, numberField } from '../../rules/fields.ts';
export type { Rules } from '../../rules/rules.ts';
export { defineGame } from './define-game.ts';
