import type { Definition } from '../../game.ts';
import { nimChart } from './chart.ts';
import { grid } from './grid.ts';
import { lesson } from './lesson.ts';
import type { Pile } from './pile.ts';
import { judgePile, questions } from './questions.ts';
import { nimRules } from './rules.ts';
import { fields, presets, type NimSetup } from './setup.ts';
import { words } from './words.ts';

const definition: Definition<NimSetup, Pile> = {
  name: 'nim',
  title: 'Nim',
  fields,
  presets,
  rules: nimRules,
  judgePosition: judgePile,
  questions,
  moveQuestion: questions.toss,
  words,
  lesson,
  grid,
};

export const nim = { ...definition, chart: nimChart(definition) };
