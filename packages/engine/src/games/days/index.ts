import type { Definition } from '../../game.ts';
import type { CalendarDate } from './calendar.ts';
import { daysChart } from './chart.ts';
import { grid } from './grid.ts';
import { lesson } from './lesson.ts';
import { judgeMove, questions } from './questions.ts';
import { daysRules } from './rules.ts';
import { checkSetup, fields, presets, type DaysSetup } from './setup.ts';
import { words } from './words.ts';

const definition: Definition<DaysSetup, CalendarDate> = {
  name: 'days',
  title: 'Days of the Year',
  fields,
  presets,
  checkSetup,
  rules: daysRules,
  judgePosition: judgeMove,
  questions,
  moveQuestion: questions.date,
  words,
  lesson,
  grid,
};

export const days = { ...definition, chart: daysChart(definition) };
