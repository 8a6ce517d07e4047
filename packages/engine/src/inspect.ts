// What a game hands to the inspector, which knows no game.

export * from './inspect/guide.ts';
