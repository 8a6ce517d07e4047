export { version } from '../../../package.json';
export { readLines } from './lines.ts';
export { exitOnFailedWrite } from './output.ts';
export { computerFrom, nimSetupFrom, seedFrom, type GameFlags } from './game-flags.ts';
export { EXIT_USAGE, UsageError, oneOfFlag, wholeNumberFlag } from './usage.ts';
export { wrapProse } from './wrap.ts';
