export { version } from '../../../package.json';
export { readLines } from './lines.ts';
export { exitOnFailedWrite } from './output.ts';
export { nimSetupFrom, seedFrom } from './game-flags.ts';
export { EXIT_USAGE, UsageError } from './usage.ts';
