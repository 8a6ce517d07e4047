import { withChart } from '../../chart/actor.ts';
import type { Game } from '../../rules/game.ts';
import { nimChart } from './chart.ts';
import { lesson } from './lesson.ts';
import { createNarrator } from './narrator.ts';
import type { Pile } from './pile.ts';
import { judgePile, questions } from './questions.ts';
import { nimRules } from './rules.ts';
import { story } from './script.ts';
import { fields, presets, type NimSetup } from './setup.ts';
import { words } from './words.ts';

/** An interface has a name, which lets a user's declaration files refer to it without its parts. */
export interface NimChart extends ReturnType<typeof nimChart> {}

export const nim: Game<NimSetup, Pile, NimChart> = withChart(
  {
    name: 'nim',
    title: 'Nim',
    fields,
    presets,
    rules: nimRules,
    judgePosition: judgePile,
    questions,
    moveQuestion: questions.toss,
    words,
    story,
    narrator: createNarrator,
    lesson,
  },
  nimChart,
);
