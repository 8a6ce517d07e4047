import {
  GAMES,
  defaultSetup,
  gameNamed,
  houseRulesOf,
  replay,
  type Game,
  type Inspect,
} from '@last-move/engine';
import { listOf, printable } from '@last-move/engine/text';
import { chartAsJson, chartAsMermaid } from '@last-move/inspector';
import { EXIT_USAGE, UsageError, version, wholeNumberFlag } from '@last-move/terminal';
import { Argument, Command, CommanderError, Option } from 'commander';
import type { ExportFlags } from './commands/files.ts';
import { printAnswerKey } from './commands/solve.ts';
import { addFieldOptions, addSetupOptions, recordFromOptions } from './game-options.ts';
import { drawingOf, hasMap } from './games/index.ts';
import { DEFAULT_PORT, INSPECTOR_PORT } from './port.ts';
import { print } from './screen/print.ts';
import { Leaving } from './screen/screen.ts';
import type { Session } from './session.ts';

const SOURCE = ['[file|link...]', 'a game file or a link (default: your latest game)'] as const;
const gameArgument = (games: readonly Game[]): Argument =>
  new Argument('<game>', 'which game').choices(games.map(({ name }) => name));

/** The options that every command takes. */
const GLOBAL_FLAGS = ['--inspect', '--plain'];

function describeGame(game: Game): string {
  const setup = defaultSetup(game);
  const words = `hint, undo, redo, ${hasMap(game) ? 'map, ' : ''}rules or quit`;
  return [
    `Play ${game.title}. ${game.words.summary(setup)}`,
    `Choose a move with the arrow keys and press Enter, or type it. ${drawingOf(game).tip(setup)} You can also type ${words}. Every move is saved.`,
  ].join('\n\n');
}

/** A link that was wrapped, or came in a sentence, arrives as several words. */
const sourceOf = (words: string[]): string | undefined =>
  words.length > 0 ? words.join(' ') : undefined;

type Interactive = typeof import('./interactive.ts');

/** Prompts and saves load only for the commands that use them. */
async function interact(
  program: Command,
  job: (app: Interactive, session: Session) => Promise<void> | void,
): Promise<void> {
  const app = await import('./interactive.ts');
  const { plain } = program.opts<{ plain?: boolean }>();
  const run = (inspect?: Inspect, address?: string): Promise<void> =>
    app.withSession((session) => job(app, session), { plain, inspect, address });
  if (!program.opts().inspect) return run();
  const { whileWatched } = await import('@last-move/server');
  return whileWatched(run);
}

function addGames(program: Command): void {
  for (const game of GAMES) {
    addSetupOptions(program.command(game.name), game)
      .summary(`play ${game.title}`)
      .description(describeGame(game))
      .action((_, command: Command) => {
        const record = recordFromOptions(game, command);
        return interact(program, (app, session) => app.playNew(session, record));
      });
  }
}

function addPlay(program: Command): void {
  program
    .command('play')
    .summary('play a game of your own, from a file')
    .description(
      'Play a game that a file makes with defineGame and exports. The game is not saved. To list its options, add --help after the file.',
    )
    .usage('<file> [options]')
    .argument('<file>', 'a JavaScript or TypeScript file, such as ./my-game.js')
    .argument('[options...]', "the game's fields, and --level, --first or --opponent")
    // Whatever follows the file is the game's to read, including --help.
    .allowUnknownOption()
    .helpOption(false)
    .action(async (file: string, flags: string[], _, command: Command) => {
      if (file.startsWith('-')) command.help({ error: !['-h', '--help'].includes(file) });
      const { playFile } = await import('./commands/play-file.ts');
      await playFile(program, file, flags, (match) =>
        interact(program, (app, session) => app.play(session, { match })),
      );
    });
}

function addWeb(program: Command): void {
  program
    .command('web')
    .description('play in your browser, from a server on this computer')
    .option('--port <n>', 'the port to serve on; 0 picks a free one', `${DEFAULT_PORT}`)
    .option('--host', 'let other devices on your network play too, and print a QR code')
    .option('--no-open', 'do not open the browser')
    .action(async (flags: { port: string; open: boolean; host?: boolean }) => {
      if (program.opts().inspect) {
        console.error(
          'last-move: --inspect watches a terminal game, so it is ignored here. In the browser, press Chart.',
        );
      }
      const port = wholeNumberFlag('--port', flags.port, 0, 65_535);
      const { web } = await import('./commands/web.ts');
      await web(port, flags);
    });

  program
    .command('inspect')
    .summary('watch any XState chart in an app of your own')
    .description(
      "Serve an inspector for an app that runs in a browser. Give its address to Stately's createBrowserInspector, as the url. It needs no network.",
    )
    .option('--port <n>', 'the port to serve on; 0 picks a free one', `${INSPECTOR_PORT}`)
    .option('--no-open', 'do not open the browser')
    .action(async (flags: { port: string; open: boolean }) => {
      const port = wholeNumberFlag('--port', flags.port, 0, 65_535);
      await (await import('./commands/web.ts')).inspect(port, flags);
    });
}

function addSavedGames(program: Command): void {
  program
    .command('resume')
    .description('continue an unfinished game')
    .argument(...SOURCE)
    .action((words: string[]) =>
      interact(program, (app, session) => app.resume(session, sourceOf(words))),
    );

  program
    .command('review')
    .description('see where a game was won and lost, and retry from there')
    .argument(...SOURCE)
    .option('--reveal', 'show the better move without asking anything first')
    .action((words: string[], flags: { reveal?: boolean }) =>
      interact(program, (app, session) => app.reviewFrom(session, sourceOf(words), flags)),
    );

  program
    .command('scores')
    .description('show the scores of your finished games')
    .action(() => interact(program, (app, session) => app.showScores(session)));

  program
    .command('games')
    .description('list your saved games, and open, review, share or delete one')
    .action(() => interact(program, (app, session) => app.withSavedGame(session)));

  program
    .command('backup')
    .description(
      'write all your games and solved puzzles to one file, which the web app can restore too',
    )
    .argument('[file]', 'the file to create (default: print the backup)')
    .action(async (file?: string) => {
      const { backUp, printBackup } = await import('./commands/files.ts');
      if (file === undefined) printBackup();
      else print(backUp(file));
    });

  program
    .command('restore')
    .description('merge a backup into your saved games and solved puzzles')
    .argument('<file>', 'a backup from last-move or the web app')
    .action(async (file: string) => print((await import('./commands/files.ts')).restore(file)));

  program
    .command('export')
    .description('print a game as JSON, or share it as a link or a file')
    .argument(...SOURCE)
    .option('--link', 'print a link instead of JSON')
    .option('-o, --output <file>', 'write to a new file instead of printing')
    .action(async (words: string[], flags: ExportFlags) => {
      const { exportGame } = await import('./commands/files.ts');
      exportGame(sourceOf(words), flags);
    });
}

function addLessons(program: Command): void {
  program
    .command('rules')
    .description('read the rules of the games')
    .action(() => interact(program, (app, session) => app.showRules(session.screen)));

  program
    .command('ladder')
    .description('beat the computer in ever harder games, and earn stars')
    .action(() => interact(program, (app, session) => app.climbLadder(session)));

  program
    .command('puzzles')
    .description('solve puzzles that teach you how to win')
    .argument(
      '[puzzle]',
      '"today", "next" for your next unsolved one, or an id such as piles-2 (default: choose from a list)',
    )
    .option('--json', 'print every puzzle as JSON, with a link to it')
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const puzzles = await import('./commands/puzzles.ts');
      if (json) puzzles.printPuzzles();
      else await interact(program, (_, session) => puzzles.playPuzzles(session, name));
    });

  const forThree = listOf(
    GAMES.filter((game) => drawingOf(game).solveForThree).map(({ name }) => name),
  );
  addFieldOptions(program.command('solve'), GAMES.filter(hasMap))
    .description('show which positions win and which lose, under any house rules')
    .addArgument(gameArgument(GAMES.filter(hasMap)))
    .option('--json', 'print JSON, with an object for each position')
    .addOption(
      new Option('--players <n>', `how many play; only ${forThree} can have 3`)
        .choices(['2', '3'])
        .default('2'),
    )
    .action((name: string, flags: { json?: boolean; players: string }, command: Command) => {
      const game = gameNamed(name);
      const record = recordFromOptions(game, command);
      const { json = false, players } = flags;
      if (players === '2') return printAnswerKey(replay(game, record), json);
      const drawing = drawingOf(game);
      if (!drawing.solveForThree)
        throw new UsageError(`Only ${forThree} is solved for three players.`);
      if (houseRulesOf(game, record.setup).length > 0) {
        throw new UsageError('--players 3 cannot be used with house rules.');
      }
      return drawing.solveForThree(json);
    });

  program
    .command('chart')
    .description("print a game's statechart")
    .addArgument(gameArgument(GAMES))
    .option('--mermaid', 'as a Mermaid state diagram (the default)')
    .addOption(new Option('--json', "as a config for XState's createMachine").conflicts('mermaid'))
    .action((name: string, { json }: { json?: boolean }) => {
      print((json ? chartAsJson : chartAsMermaid)(gameNamed(name).chart));
    });
}

function createProgram(): Command {
  const program = new Command('last-move')
    .description(
      'Play small strategy games, with hints and puzzles that teach you to win. Run last-move with no command to open the menu.\n\nGames are saved automatically. To choose their folder, set LAST_MOVE_HOME.',
    )
    .version(version)
    .option('--plain', 'print plain lines instead of a board, as suits a screen reader')
    .option('--inspect', "watch the game's statechart in a browser as you play")
    .showHelpAfterError('(add --help to see the usage)')
    .configureHelp({ minWidthToWrap: 12, showGlobalOptions: true })
    .configureOutput({
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .exitOverride();
  addGames(program);
  addPlay(program);
  addWeb(program);
  addSavedGames(program);
  addLessons(program);
  program
    .command('menu')
    .description('open the menu (the default)')
    .action(() => interact(program, (app, session) => app.menu(session)));
  return program;
}

/** Resolves to the exit status. */
export async function main(args: string[]): Promise<number> {
  try {
    // Made the default by hand: Commander's own default would take a mistyped command for an argument.
    const isBare = args.every((arg) => GLOBAL_FLAGS.includes(arg));
    await createProgram().parseAsync(isBare ? ['menu', ...args] : args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
    if (error instanceof Leaving) return error.status;
    if (!(error instanceof Error)) throw error;
    console.error(`last-move: ${printable(error.message)}`);
    return error instanceof UsageError ? EXIT_USAGE : 1;
  }
}
