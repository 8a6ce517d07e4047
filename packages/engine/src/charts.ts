import type { AnyStateMachine } from 'xstate';
import { daysChart } from './days/chart.ts';
import { nimChart } from './nim/chart.ts';
import type { GameName } from './record.ts';

/** For the tools that draw a chart or describe it. Players use the actors. */
export const CHARTS: Record<GameName, AnyStateMachine> = { days: daysChart, nim: nimChart };
