import { commandBundle } from '../../scripts/command-bundle.js';

// Built apart, so that neither loads what only the other needs.
export default ['days-of-the-year', 'nim-game'].map((name) =>
  commandBundle(name, `src/bin/${name}.ts`),
);
