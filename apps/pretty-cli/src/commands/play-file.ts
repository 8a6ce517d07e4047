import { setTimeout } from 'node:timers/promises';
import { OWN_GAME, defaultSetup, defineGame, solvedIfNeeded, type Match } from '@last-move/engine';
import { printable } from '@last-move/engine/text';
import { UsageError } from '@last-move/terminal';
import { Command, CommanderError } from 'commander';
import { checkForChance, describeFault, loadDescription } from '../game-file.ts';
import { addSetupOptions, recordFromOptions } from '../game-options.ts';
import { Leaving } from '../screen/screen.ts';

/** The game's own flags are known only once its file is loaded, so they get a command of their own. */
async function openFile(program: Command, file: string, flags: string[]): Promise<Match> {
  const description = await loadDescription(file);
  // It is made again with our own library and XState, whichever versions the file uses.
  const game = defineGame({ ...description, name: OWN_GAME });
  const command = new Command(`play ${file}`).copyInheritedSettings(program);
  // Its help then lists the program's own options too.
  command.parent = program;
  addSetupOptions(command, game)
    .description(`Play ${game.title}. ${game.words.summary(defaultSetup(game))}`)
    .parse(flags, { from: 'user' });
  const record = recordFromOptions(game, command);
  const match = solvedIfNeeded(game, record);
  if (match.record !== record) game.whyHelpIsOff = 'It is too large to solve.';
  checkForChance(description, record.setup);
  return match;
}

/** Plays the game in a developer's file. Whatever that file throws is reported under its name. */
export async function playFile(
  program: Command,
  file: string,
  flags: string[],
  play: (match: Match) => Promise<void>,
): Promise<void> {
  // XState throws a running chart's errors from a timer, where no caller can catch them.
  process.once('uncaughtException', (error) => {
    // The full screen closes on exit too, and would wipe a message that came sooner.
    process.on('exit', () => console.error(`last-move: ${printable(describeFault(file, error))}`));
    process.exit(1);
  });
  try {
    await play(await openFile(program, file, flags));
  } catch (error) {
    if ([CommanderError, Leaving, UsageError].some((ours) => error instanceof ours)) throw error;
    // If such a timer is waiting, it has the first cause.
    await setTimeout();
    throw new Error(describeFault(file, error), { cause: error });
  }
}
