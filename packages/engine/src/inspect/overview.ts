import type { Overview } from '@last-move/inspector';
import type { Game } from '../rules/game.ts';

// Every game's chart in brief. The loops of all its questions are drawn as one.

const STATES: Overview['states'] = [
  { name: 'prompting', note: 'asks a question', at: [66, 46] },
  { name: 'awaitingMove', note: 'waits for input', at: [320, 46] },
  { name: 'validating', note: 'judges an answer', at: [320, 150] },
  { name: 'nextTurn', note: 'whose turn is it?', at: [110, 150] },
  { name: 'won', note: 'the game is over', at: [70, 268] },
  { name: 'computerThinking', note: 'pauses, then moves', at: [300, 268] },
];

const ARROWS: Overview['arrows'] = [
  { from: 'nextTurn', to: 'prompting', label: ['[else]', "a human's turn"], at: [88, 100] },
  { from: 'prompting', to: 'awaitingMove', label: ['always'], at: [190, 46] },
  { from: 'awaitingMove', to: 'validating', label: ['ANSWER', 'or CHOOSE'], at: [367, 98] },
  { from: 'validating', to: 'awaitingMove', label: ['[isRefused]'], at: [266, 114] },
  { from: 'validating', to: 'nextTurn', label: ['[else]'], at: [220, 150] },
  { from: 'awaitingMove', to: 'nextTurn', label: ['MOVE, UNDO…'], at: [235, 88] },
  { from: 'nextTurn', to: 'computerThinking', label: ['[computerPauses]'], at: [298, 202] },
  { from: 'computerThinking', to: 'nextTurn', label: ['after pause', 'or UNDO'], at: [179, 246] },
  { from: 'nextTurn', to: 'won', label: ['[isOver]'], at: [134, 208] },
  { from: 'won', to: 'nextTurn', label: ['onDone', 'a rematch'], at: [38, 204] },
];

const TO_A_FURTHER_QUESTION: Overview['arrows'][0] = {
  from: 'validating',
  to: 'prompting',
  label: ['[else] a further question'],
  at: [230, 8],
  corners: [
    [408, 150],
    [408, 8],
    [66, 8],
  ],
};

export function overviewOf({ questions }: Game): Overview {
  // Every game asks for a move and for a rematch. Any other question follows one of those.
  const asksFurther = Object.keys(questions).length > 2;
  return { states: STATES, arrows: asksFurther ? [...ARROWS, TO_A_FURTHER_QUESTION] : ARROWS };
}
