// Sets the clone up, then runs the pinned pnpm: `node scripts/pnpm.js lint`.
import { runTool, setUp } from './workspace.js';

setUp();
process.exitCode = runTool('pnpm', process.argv.slice(2));
