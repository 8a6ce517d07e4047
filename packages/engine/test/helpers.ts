// What the other packages' tests use of the engine's.

export { expectContract, reachable } from './contract.ts';
export { played } from './played.ts';
export { wythoff } from './wythoff.ts';
