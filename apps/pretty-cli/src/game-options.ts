import { stripVTControlCharacters } from 'node:util';
import { hasComputer, readName, type Game, type GameRecord } from '@last-move/engine';
import { UsageError, recordFrom, valueOrUsage, type GameFlags } from '@last-move/terminal';
import type { Command } from 'commander';

/** A flag for each field of the game's set-up, for its names and for its seed. */
export function addSetupOptions(command: Command, game: Game): Command {
  for (const [name, field] of Object.entries(game.fields)) {
    const usual = field.write(field.default);
    command.option(
      `--${name} <value>`,
      `${field.label.toLowerCase()}: ${field.expects} (default: ${usual})`,
    );
  }
  return command
    .option('--name <name>', 'your name')
    .option('--names <name...>', 'the humans in order of play, with a space or a comma between')
    .option('--seed <n>', "fix the computer's luck, to replay it");
}

export function recordFromOptions(game: Game, command: Command): GameRecord {
  const { names: lists, name, ...rest } = command.opts<{ names?: string[]; name?: string }>();
  const flags = rest as GameFlags;
  const needsComputer = flags.level !== undefined || flags.first !== undefined;
  const record = recordFrom(game, needsComputer ? { opponent: 'computer', ...flags } : flags);
  if (needsComputer && !hasComputer(record.setup)) {
    throw new UsageError('--level and --first need --opponent computer.');
  }
  const names = [...(name ? [name] : []), ...(lists ?? []).flatMap((list) => list.split(','))].map(
    (text) => valueOrUsage(readName(stripVTControlCharacters(text))),
  );
  if (names.length > (hasComputer(record.setup) ? 1 : 2)) {
    throw new UsageError('--names takes one name for each human. Quote a name that has a space.');
  }
  return { ...record, setup: { ...record.setup, names } };
}
