// A bundle of its own, which only `--inspect` loads.
export { whileWatched } from '@last-move/server';
