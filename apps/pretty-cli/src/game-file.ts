import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { keyOf, pick, type BaseSetup, type GameDescription, type Rules } from '@last-move/engine';
import { listOf, quote } from '@last-move/engine/text';

type Description = GameDescription<object, unknown>;
type Exports = Record<string, { chart?: object; description?: Description } | null>;

/** The flags that `last-move` has already. */
const TAKEN_FLAGS = ['name', 'seed', 'help', 'version', 'inspect', 'plain'];

const STARTS_TRIED = 20;
const MOVES_TRIED = 10_000;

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

/** What the file gave to `defineGame`. */
export async function loadDescription(file: string): Promise<Description> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error('There is no such file.');
  const description = descriptionIn((await import(pathToFileURL(file).href)) as Exports);
  const names = Object.keys(description.fields ?? {});
  const bad = names.find((name) => TAKEN_FLAGS.includes(name) || /^-|^$|[\s,|=<>[\]]/.test(name));
  if (bad !== undefined)
    throw new Error(`Rename the field ${quote(bad)}, because it cannot have the flag --${bad}.`);
  return description;
}

/** Asks each rule twice in some sample games. Undo and the solver rely on it giving one answer. */
export function checkForChance(description: Description, setup: BaseSetup): void {
  const rules = description.rules(setup);
  function askTwice(name: keyof Rules, ask: () => unknown): void {
    if (ask() === ask()) return;
    const cause: unknown = name === 'start' ? description.rules : Reflect.get(rules, name);
    throw new TypeError(`${name} gave two different results. Rules cannot use chance.`, { cause });
  }
  for (let tries = 0; tries < STARTS_TRIED; tries++)
    askTwice('start', () => keyOf(rules, description.rules(setup).start));
  for (let counter = 0, position = rules.start; counter < MOVES_TRIED; counter++) {
    askTwice('legalMoves', () => rules.legalMoves(position).toSorted().join());
    const moves = rules.legalMoves(position);
    const move = moves.length > 0 && pick(moves, { seed: 0, purpose: 'check', counter });
    if (move) askTwice('play', () => keyOf(rules, rules.play(position, move)));
    else askTwice('moverWinsAtEnd', () => rules.moverWinsAtEnd(position));
    position = move ? rules.play(position, move) : rules.start;
    counter += moves.length;
  }
}

/** Finds a function by its text, in which Node has put spaces in place of any types. */
function lineOfFunction(code: string, file: string): string | undefined {
  const pattern = code.replace(/[^\w\s]/g, '\\$&').replaceAll(' ', '.');
  const whole = new RegExp(`${pattern}(?=\\s*[,;}]|$)`, 'm');
  const [before = '', ...after] = readFileSync(file, 'utf8').split(whole);
  return after.length === 1 ? `${before.split('\n').length}` : undefined;
}

/** Node gives the line of a syntax error only when it checks the file itself. */
function lineOf(error: Error, file: string): string | undefined {
  if (typeof error.cause === 'function') return lineOfFunction(String(error.cause), file);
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
  if (/^Unknown file extension "\.m?ts"/.test(error.message))
    return `${file}: This Node cannot run TypeScript. Use Node 22.18 or later, or compile the file with tsc and play the .js file.`;
  const line = statSync(file, { throwIfNoEntry: false }) && lineOf(error, file);
  const [cause] = error.message.split('\n');
  return line ? `${file}:${line}: ${error.name}: ${cause}` : `${file}: ${cause}`;
}
