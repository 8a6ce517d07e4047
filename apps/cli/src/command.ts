import { parseArgs } from 'node:util';
import type { Game, Inspect } from '@last-move/engine';
import { printable } from '@last-move/engine/text';
import {
  EXIT_USAGE,
  UsageError,
  exitOnFailedWrite,
  version,
  type GameFlags,
} from '@last-move/terminal';
import { converse, type Script, type Stdio } from './converse.ts';

export interface Command {
  name: string;
  synopsis: string;
  help: string;
  /** `seed`, and the fields of the game's set-up that it lets the player choose. */
  flags: string[];
  game: Game;
  /** Checks the arguments, and throws a `UsageError` before anything is printed. */
  prepare(words: string[], flags: GameFlags): Script;
}

const SWITCHES = ['help', 'version', 'inspect'];

const SHARED_HELP = `  --inspect       Watch the statechart in a browser (the address is on stderr)
  -h, --help      Show this help
  --version       Show the version

Exit status: 0 the game ended, 1 the input ended first, 2 bad arguments.`;

function readCommandLine(args: string[], command: Command): { words: string[]; flags: GameFlags } {
  const isSwitch = (flag: string): boolean => command.game.fields[flag]?.isSwitch ?? false;
  const options = Object.fromEntries(
    command.flags.map((flag) => [flag, { type: isSwitch(flag) ? 'boolean' : 'string' } as const]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const flags: GameFlags = {};
  for (const token of tokens.filter((each) => each.kind === 'option')) {
    const name = token.rawName === '-h' ? 'help' : token.name;
    if (SWITCHES.includes(name)) flags[name] = 'yes';
    else if (!command.flags.includes(name))
      throw new UsageError(`Unknown option ${args[token.index]}.`);
    else if (isSwitch(name)) flags[name] = token.value ?? 'yes';
    else if (token.value === undefined) throw new UsageError(`--${name} needs a value.`);
    else flags[name] = token.value;
  }
  return { words: positionals, flags };
}

/** Resolves to the exit status. */
export async function run(command: Command, args: string[], stdio: Stdio): Promise<number> {
  const usage = `Usage: ${command.name} ${command.synopsis}\n`;
  try {
    const { words, flags } = readCommandLine(args, command);
    if (flags.help || flags.version) {
      stdio.stdout.write(
        flags.help ? `${usage}\n${command.help}\n${SHARED_HELP}\n` : `${version}\n`,
      );
      return 0;
    }
    const script = command.prepare(words, flags);
    const play = (inspect?: Inspect): Promise<boolean> =>
      converse(command.game, script, stdio, inspect);
    const server = flags.inspect && (await import('@last-move/server'));
    if (await (server ? server.whileWatched(play) : play())) return 0;
    throw new Error('The input ended before the game did.');
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const isUsage = error instanceof UsageError;
    stdio.stderr.write(`${command.name}: ${printable(error.message)}\n${isUsage ? usage : ''}`);
    return isUsage ? EXIT_USAGE : 1;
  }
}

export function runInThisProcess(command: Command): void {
  process.stdout.on('error', exitOnFailedWrite);
  void run(command, process.argv.slice(2), process).then((status) => {
    process.exitCode = status;
  });
}
