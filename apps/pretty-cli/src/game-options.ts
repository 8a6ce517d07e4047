import { stripVTControlCharacters } from 'node:util';
import {
  GAMES,
  hasComputer,
  readName,
  type Field,
  type Game,
  type GameRecord,
} from '@last-move/engine';
import { UsageError, recordFrom, valueOrUsage, type GameFlags } from '@last-move/terminal';
import { Option, type Command } from 'commander';

const meaningOf = (field: Field): string =>
  field.isSwitch
    ? field.label
    : `${field.label}: ${field.expects} (default: ${field.write(field.default)})`;

/** A flag for each field of the games' set-ups. Where the games differ, its help names them. */
export function addFieldOptions(command: Command, games: readonly Game[]): Command {
  const names = new Set(games.flatMap((game) => Object.keys(game.fields)));
  for (const name of names) {
    const uses = games.flatMap(({ name: game, fields: { [name]: field } }) =>
      field ? { game, field, meaning: meaningOf(field) } : [],
    );
    const [first] = uses;
    const isShared =
      uses.filter(({ meaning }) => meaning === first?.meaning).length === games.length;
    const option = new Option(
      `--${name}${first?.field.isSwitch ? '' : ' <value>'}`,
      isShared
        ? first?.meaning
        : uses.map(({ game, meaning }) => `[${game}] ${meaning}`).join('. '),
    );
    // Commander would take `--no-pass` for the opposite of `--pass`, and `--a-b` for `--aB`.
    command.addOption(Object.assign(option, { negate: false, attributeName: () => name }));
  }
  return command;
}

export function addSetupOptions(command: Command, game: Game): Command {
  return addFieldOptions(command, [game])
    .option('--name <name>', 'your name')
    .option('--names <name...>', 'for two humans: their names in order of play, such as Ann,Bo')
    .option('--seed <n>', "make the computer's random choices repeatable, with any whole number");
}

/** The field flags that were given. One that belongs to another game is refused. */
function fieldFlags(game: Game, command: Command): GameFlags {
  const given = Object.entries(command.opts<Record<string, string | true>>());
  const stray = given.find(
    ([name]) => !(name in game.fields) && GAMES.some(({ fields }) => name in fields),
  );
  if (stray) throw new UsageError(`${game.title} has no --${stray[0]} option.`);
  return Object.fromEntries(given.map(([name, value]) => [name, value === true ? 'yes' : value]));
}

export function recordFromOptions(game: Game, command: Command): GameRecord {
  const { names: lists, name } = command.opts<{ names?: string[]; name?: string }>();
  const flags = fieldFlags(game, command);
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
