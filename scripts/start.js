// `npm start`, or `node scripts/start.js [COMMAND] [ARGS]`: sets the clone up, then becomes the command.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { manifest, root, setUp } from './workspace.js';

const DEFAULT_COMMAND = 'last-move';

const args = process.argv.slice(2);
const named = Object.keys(manifest.bin).find((command) => command === args[0]);
const script = join(root, manifest.bin[named ?? DEFAULT_COMMAND] ?? '');

setUp();
// npm moves to the package's folder, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv = [process.execPath, script, ...args.slice(named ? 1 : 0)];
await import(pathToFileURL(script).href);
