// npm runs this before it packs, and when it installs from git.
import { setUp } from './workspace.js';

// pnpm runs it after every install too, our own included, which would never end.
const runner = process.env.npm_execpath ?? '';
const isPnpmInstall = /pnpm[^\\/]*$/.test(runner) && process.env.npm_command !== 'pack';
if (!isPnpmInstall) setUp();
