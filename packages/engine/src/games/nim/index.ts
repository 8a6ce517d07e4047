import type { Definition } from '../../game.ts';
import { nimChart } from './chart.ts';
import { lesson } from './lesson.ts';
import { questions } from './questions.ts';
import { nimRules, type Pile } from './rules.ts';
import { fields, type NimSetup } from './setup.ts';
import { words } from './words.ts';

const definition: Definition<NimSetup, Pile> = {
  name: 'nim',
  title: 'Nim',
  fields,
  rules: nimRules,
  questions,
  moveQuestion: questions.toss,
  words,
  lesson,
};

export const nim = { ...definition, chart: nimChart(definition) };
