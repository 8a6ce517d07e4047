import { parseArgs } from 'node:util';
import { printable, type Inspect } from '@last-move/engine';
import { EXIT_USAGE, UsageError, version } from '@last-move/terminal';
import { stdio as processStdio, type Stdio } from './stdio.ts';

/** Resolves to whether the game was played to its end. */
export type Play = (stdio: Stdio, inspect?: Inspect) => Promise<boolean>;

export interface Command {
  name: string;
  synopsis: string;
  help: string;
  /** The flags that take a value. */
  flags: string[];
  /** Checks the arguments, and throws a `UsageError` before anything is printed. */
  prepare(words: string[], flags: Map<string, string>): Play;
}

interface CommandLine {
  words: string[];
  flags: Map<string, string>;
  switches: Set<string>;
}

const SWITCHES = ['help', 'version', 'inspect'];

const SHARED_HELP = `  --inspect       Watch the statechart in a browser (the address is on stderr)
  -h, --help      Show this help
  --version       Show the version

Exit status: 0 the game ended, 1 the input ended first, 2 bad arguments.`;

function readCommandLine(args: string[], { flags }: Command): CommandLine {
  const line: CommandLine = { words: [], flags: new Map(), switches: new Set() };
  // Loading the parser takes a millisecond that a plain start can do without.
  if (args.length === 0) return line;

  const options = Object.fromEntries(flags.map((flag) => [flag, { type: 'string' } as const]));
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') line.words.push(token.value);
    if (token.kind !== 'option') continue;
    const name = token.rawName === '-h' ? 'help' : token.name;
    if (SWITCHES.includes(name)) line.switches.add(name);
    else if (!flags.includes(name)) throw new UsageError(`Unknown option ${args[token.index]}.`);
    else if (token.value === undefined) throw new UsageError(`--${name} needs a value.`);
    else line.flags.set(name, token.value);
  }
  return line;
}

function loadInspector(): typeof import('./bin/inspect.ts') {
  return require(`${__dirname}/inspect.cjs`) as typeof import('./bin/inspect.ts');
}

/** Resolves to the exit status. */
export async function run(command: Command, args: string[], stdio: Stdio): Promise<number> {
  const usage = `Usage: ${command.name} ${command.synopsis}\n`;
  try {
    const { words, flags, switches } = readCommandLine(args, command);
    if (switches.has('help') || switches.has('version')) {
      const help = `${usage}\n${command.help}\n${SHARED_HELP}`;
      await stdio.print(`${switches.has('help') ? help : version}\n`);
      return 0;
    }
    const play = command.prepare(words, flags);
    const game = (inspect?: Inspect): Promise<boolean> => play(stdio, inspect);
    if (await (switches.has('inspect') ? loadInspector().whileWatched(game) : game())) return 0;
    stdio.complain(`${command.name}: The input ended before the game did.\n`);
    return 1;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const isUsage = error instanceof UsageError;
    stdio.complain(`${command.name}: ${printable(error.message)}\n${isUsage ? usage : ''}`);
    return isUsage ? EXIT_USAGE : 1;
  }
}

export function runInThisProcess(command: Command): void {
  void run(command, process.argv.slice(2), processStdio).then((status) => {
    process.exitCode = status;
  });
}
