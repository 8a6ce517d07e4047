// Plays the example game against a perfect computer. Type a square, `hint` or `undo`.
import { createInterface } from 'node:readline';
import { createCommentator, newRecord } from 'last-move';
import { createActor } from 'xstate';
import { squares } from './squares.js';

const record = newRecord(squares, { level: 'no-chance' });
const actor = createActor(squares.chart, { input: { record } });
const comment = createCommentator(squares, record);
const lines = createInterface({ input: process.stdin });

actor.on('*', (fact) => comment(fact).forEach((paragraph) => console.log(paragraph)));
actor.on('asked', ({ question }) => console.log(question.prompt));
actor.subscribe({ complete: () => process.stdin.destroy() });
actor.start();

lines.on('line', (text) => {
  if (text === 'hint') actor.send({ type: 'HINT' });
  else if (text === 'undo') actor.send({ type: 'UNDO' });
  else actor.send({ type: 'ANSWER', text });
});
