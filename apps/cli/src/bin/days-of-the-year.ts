import { runInThisProcess } from '../command.ts';
import { daysCommand } from '../days.ts';

runInThisProcess(daysCommand);
