#!/usr/bin/env node
import { runInThisProcess } from '../command.ts';
import { daysCommand } from '../games/days.ts';

runInThisProcess(daysCommand);
