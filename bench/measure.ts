import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { manifest, root } from '../scripts/workspace.js';

export interface Figure {
  name: string;
  value: number;
  unit: string;
  limit?: number;
  detail?: string;
}

export const scratch = mkdtempSync(join(tmpdir(), 'last-move-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// Extra certificates add a fixed cost to every start, which would flatter each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

export function scriptOf(command: string): string {
  return join(root, manifest.bin[command] ?? command);
}

type RunOptions = SpawnSyncOptions & { status?: number };

/** Runs a program, insists on its exit status (by default 0), and returns its stderr. */
export function run(program: string, args: string[], options: RunOptions = {}): string {
  const { status, stderr, error } = spawnSync(program, args, { maxBuffer: Infinity, ...options });
  if (status !== (options.status ?? 0))
    throw error ?? new Error(`${program} ${args.join(' ')}: ${String(stderr)}`);
  return String(stderr);
}

export function node(args: string[], options?: RunOptions): string {
  return run(process.execPath, args, options);
}

/** Runs a Node script, and returns its peak memory in MiB. */
export function peakMemory(args: string[], options: RunOptions): number {
  const reporter = join(scratch, 'report-peak.cjs');
  // On Linux maxRSS starts from the parent's size, so the kernel's own figure is read instead.
  writeFileSync(
    reporter,
    `process.on('exit', () => console.error(process.platform === 'linux'
      ? /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1]
      : process.resourceUsage().maxRSS))`,
  );
  return Number(node(['--require', reporter, ...args], options)) / 1024;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function ratio(
  name: string,
  limit: number | undefined,
  ours: number[],
  baseline: number[],
): Figure {
  const [top, bottom] = [median(ours), median(baseline)];
  const detail = `${top.toFixed(1)} ms / ${bottom.toFixed(1)} ms, ${ours.length} runs each`;
  return { name, value: top / bottom, unit: '×', limit, detail };
}

/** Times two jobs in turn, so that a busy spell on the machine slows both alike. */
export function race(rounds: number, ours: () => void, baseline: () => void): [number[], number[]] {
  const time = (job: () => void): number => {
    const start = performance.now();
    job();
    return performance.now() - start;
  };
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    times[0].push(time(ours));
    times[1].push(time(baseline));
  }
  return times;
}
