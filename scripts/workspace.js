// Brings a clone to a built state with nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** @type {{ packageManager: string, bin: Record<string, string> }} */
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const tools = join(root, '.tools');
const SCRIPTS = {
  pnpm: join(tools, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs'),
  turbo: join(root, 'node_modules', 'turbo', 'bin', 'turbo'),
};

// npm hands its flags to scripts. These would send our own installs astray.
const OUTER_FLAGS =
  /^npm_config_(global|location|prefix|local_prefix|dry_run|json|omit|production|force|loglevel)$/i;

/** @returns {NodeJS.ProcessEnv} */
function environment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !OUTER_FLAGS.test(name) && name.toUpperCase() !== 'PATH',
  );
  return {
    ...Object.fromEntries(inherited),
    // turbo looks for pnpm on the PATH.
    PATH: [join(tools, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
  };
}

/**
 * A set-up step leaves stdin and stdout to the game, and speaks only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, shell?: boolean }} [options]
 */
function quietly(command, args, options) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    env: environment(),
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    ...options,
  });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(1);
}

/**
 * Runs a step unless it has already succeeded on the same inputs.
 * @param {{ name: string, inputs: string, outputs: string[], run: () => void }} step
 */
function whenStale({ name, inputs, outputs, run }) {
  const stamp = join(tools, `${name.replaceAll(' ', '-')}.stamp`);
  const digest = createHash('sha256').update(inputs).digest('hex');
  const isFresh = [stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === digest;
  if (isFresh) return;
  console.error(`last-move: ${name}...`);
  run();
  writeFileSync(stamp, digest);
}

export function install() {
  mkdirSync(tools, { recursive: true });
  whenStale({
    name: 'fetching pnpm',
    inputs: manifest.packageManager,
    outputs: [SCRIPTS.pnpm],
    run() {
      writeFileSync(join(tools, 'package.json'), '{}');
      // On Windows npm is a batch file, which needs a shell.
      const command = `npm install --no-audit --no-fund ${manifest.packageManager}`;
      quietly(command, [], { cwd: tools, shell: true });
    },
  });
  whenStale({
    name: 'installing',
    inputs: readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8'),
    outputs: [join(root, 'node_modules', '.modules.yaml')],
    run() {
      const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
      quietly(process.execPath, [SCRIPTS.pnpm, 'install', ...flags]);
    },
  });
}

export function setUp() {
  install();
  // turbo knows whether anything has changed, but says so too late to explain a long wait.
  const isFirstBuild = !Object.values(manifest.bin).every((path) => existsSync(join(root, path)));
  if (isFirstBuild) console.error('last-move: building...');
  quietly(process.execPath, [SCRIPTS.turbo, 'run', 'build']);
}

/**
 * @param {keyof typeof SCRIPTS} tool
 * @param {string[]} args
 * @returns {number} The exit status of the pinned tool.
 */
export function runTool(tool, args) {
  const { status } = spawnSync(process.execPath, [SCRIPTS[tool], ...args], {
    cwd: root,
    env: environment(),
    stdio: 'inherit',
  });
  return status ?? 1;
}
