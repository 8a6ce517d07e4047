// Sets the clone up, then runs the pinned pnpm: `node scripts/pnpm.js lint`.
import { pnpm, setUp } from './workspace.js';

setUp();
process.exitCode = pnpm(process.argv.slice(2));
