export { version } from '../../../package.json';
export { recordFrom, valueOrUsage, type GameFlags } from './game-flags.ts';
export { MAX_LINE_LENGTH, readLines } from './lines.ts';
export { exitOnFailedWrite } from './output.ts';
export { EXIT_USAGE, UsageError, wholeNumberFlag } from './usage.ts';
export { wrapProse } from './wrap.ts';
