import type { Script } from './case.ts';

/** A ruling of our own, on something that the brief leaves open. */
export interface Ruling extends Script {
  topic: string;
  ours: string;
}

const REST_OF_GAME = ['day', '31', 'month', '12'];

export const RULINGS: Ruling[] = [
  {
    topic: 'letter case',
    ours: 'we refuse DAY and Month',
    answers: ['DAY', 'Month', ...REST_OF_GAME],
  },
  {
    topic: 'blank lines',
    ours: 'we refuse a blank line',
    answers: ['', 'day', '', '5', ...REST_OF_GAME],
  },
  {
    topic: 'padding',
    ours: 'we ignore spaces round an answer',
    answers: [' day ', ' 5 ', ...REST_OF_GAME],
  },
  {
    topic: 'two words on a line',
    ours: 'we refuse the line, once',
    answers: ['day 5', 'day', '6 7', '8', ...REST_OF_GAME],
  },
  {
    topic: '+5 and 05',
    ours: 'we read both as 5',
    answers: ['day', '+5', 'month', '05', 'month', '12', 'day', '31'],
  },
  { topic: 'an early end of input', ours: 'we stop, with one line on stderr', answers: ['day'] },
];
