import { runInThisProcess } from '../command.ts';
import { nimCommand } from '../nim.ts';

runInThisProcess(nimCommand);
