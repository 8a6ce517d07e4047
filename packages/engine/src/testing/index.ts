import { daysChart, type DaysInput } from '../days/chart.ts';
import { nimChart, type NimInput } from '../nim/chart.ts';
import { newDaysRecord, newNimRecord } from '../record.ts';
import { generateScenarios, type Scenario } from './generate.ts';
import { DAYS_ANSWERS, DAYS_MISTAKES, NIM_ANSWERS, NIM_MISTAKES } from './samples.ts';

export type { Outcome, Scenario, Step } from './generate.ts';

const SEED = 1;
const days = { chart: daysChart, answers: DAYS_ANSWERS };
const nim = { chart: nimChart, answers: NIM_ANSWERS };

/** Days as the brief asks it: day or month, then a number. */
export const briefDaysScenarios: Scenario<DaysInput>[] = generateScenarios<DaysInput>({
  ...days,
  title: 'Days by the brief',
  input: { record: newDaysRecord({}, SEED), firstQuestion: 'field' },
  mistakes: DAYS_MISTAKES.filter(({ question }) => question !== 'date'),
});

/** Days as the friendly front ends ask it: one date a turn. */
export const typedDaysScenarios: Scenario<DaysInput>[] = [
  ...generateScenarios<DaysInput>({
    ...days,
    title: 'Days for two',
    input: { record: newDaysRecord({}, SEED), firstQuestion: 'date' },
    mistakes: DAYS_MISTAKES.filter(({ question }) => question === 'date'),
  }),
  ...generateScenarios<DaysInput>({
    ...days,
    title: 'Days against the computer',
    input: {
      record: newDaysRecord({ opponent: 'computer', first: 'computer', level: 'no-chance' }, SEED),
      firstQuestion: 'date',
    },
    mistakes: [],
  }),
];

export const nimScenarios: Scenario<NimInput>[] = generateScenarios<NimInput>({
  ...nim,
  title: 'Nim',
  input: { record: newNimRecord({}, SEED) },
  mistakes: NIM_MISTAKES,
});
