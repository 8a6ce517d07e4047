import { spawnSync } from 'node:child_process';
import { realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  OWN_GAME,
  checkRules,
  defineGame,
  replay,
  rulesOf,
  type Game,
  type GameDescription,
  type GameRecord,
  type Match,
} from '@last-move/engine';
import { listOf } from '@last-move/engine/text';

// A developer's game is often plain JavaScript, so nothing here trusts its types.

type Description = GameDescription<object, unknown>;
type Exports = Record<string, { chart?: object; description?: Description } | null>;

/** The flags that `last-move` has already. */
const TAKEN_FLAGS = ['name', 'seed', 'help', 'version', 'inspect', 'plain'];

function expectParts(owner: string, value: unknown, type: string, names: string[]): void {
  const missing = names.find((name) => typeof Reflect.get(Object(value) as object, name) !== type);
  if (missing) throw new TypeError(`${owner} must have "${missing}", which is a ${type}.`);
}

function descriptionIn(exported: Exports): Description {
  const names = Object.keys(exported).filter(
    (name) => exported[name]?.chart && exported[name].description,
  );
  const candidates = names.includes('default') ? ['default'] : names;
  const [description, another] = new Set(candidates.map((name) => exported[name]?.description));
  if (!description) throw new Error('It exports no game. Export the result of defineGame.');
  if (another)
    throw new Error(`It exports ${listOf(names, 'and')}. Make one of them the default export.`);
  return description;
}

/** The file's game is made again with our own library and XState, whichever versions the file uses. */
export async function loadGame(file: string): Promise<Game> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error('There is no such file.');
  const description = descriptionIn((await import(pathToFileURL(file).href)) as Exports);
  expectParts('The game', description, 'string', ['title', 'prompt']);
  expectParts('The game', description, 'function', ['rules']);
  expectParts('Its words', description.words, 'function', ['rules', 'position', 'deed', 'order']);
  const clash = TAKEN_FLAGS.find((flag) => Object.hasOwn(description.fields ?? {}, flag));
  if (clash)
    throw new Error(`Rename the field "${clash}", because last-move has its own --${clash}.`);
  return defineGame({ ...description, name: OWN_GAME });
}

/** The game before its first move, once its rules have been tried in every position. */
export function checkedMatch(game: Game, record: GameRecord): Match {
  const rules = rulesOf(game, record.setup);
  expectParts('Its rules', rules, 'function', ['legalMoves', 'play', 'moverWinsAtEnd']);
  checkRules(rules);
  return replay(game, record);
}

/** Node gives the line of a syntax error only when it checks the file itself. */
function lineOf(error: Error, file: string): string | undefined {
  const path = realpathSync(file);
  const checked = (): string =>
    spawnSync(process.execPath, ['--check', path], { encoding: 'utf8' }).stderr;
  const trace = `${error.stack} ${error instanceof SyntaxError ? checked() : ''}`;
  const [, after = ''] = trace.replaceAll(pathToFileURL(path).href, path).split(`${path}:`);
  return /^\d+/.exec(after)?.[0];
}

/** What went wrong, in one line: "my-game.js:12: ReferenceError: total is not defined". */
export function describeFault(file: string, error: unknown): string {
  if (!(error instanceof Error)) return `${file}: ${String(error)}`;
  const line = statSync(file, { throwIfNoEntry: false }) && lineOf(error, file);
  const [cause] = error.message.split('\n');
  return line ? `${file}:${line}: ${error.name}: ${cause}` : `${file}: ${cause}`;
}
