// What `import ... from 'last-move/inspect'` gives. Every name here is promised for good.

export { withMicrosteps } from './trace/microsteps.ts';
