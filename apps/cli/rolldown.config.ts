import { commandBundle } from '../../scripts/command-bundle.js';

export default commandBundle({
  'days-of-the-year': 'src/bin/days-of-the-year.ts',
  'nim-game': 'src/bin/nim-game.ts',
});
