#!/usr/bin/env node
import { runInThisProcess } from '../command.ts';
import { nimCommand } from '../games/nim.ts';

runInThisProcess(nimCommand);
