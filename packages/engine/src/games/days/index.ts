import { withChart } from '../../chart/actor.ts';
import type { Game } from '../../rules/game.ts';
import { daysChart } from './chart.ts';
import type { CalendarDate } from './calendar.ts';
import { lesson } from './lesson.ts';
import { judgeMove, questions } from './questions.ts';
import { daysRules } from './rules.ts';
import { checkSetup, fields, presets, type DaysSetup } from './setup.ts';
import { words } from './words.ts';

/** An interface has a name, which lets a user's declaration files refer to it without its parts. */
export interface DaysChart extends ReturnType<typeof daysChart> {}

export const days: Game<DaysSetup, CalendarDate, DaysChart> = withChart(
  {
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
  },
  daysChart,
);
