#!/usr/bin/env node
// Built under each command's name. It runs that command's bundle from the bytecode that the build
// saved, which spares every start the compiling. Any other Node or system compiles as usual.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

const bundle = __filename.replace(/cjs$/, 'main.cjs');
const bytecode = __filename.replace(
  /cjs$/,
  `${process.version}-${process.platform}-${process.arch}.bytecode`,
);

/** Exported for the build, which saves its bytecode after a game. */
export const script = new Script(
  `(function (require, __dirname) {${readFileSync(bundle, 'utf8')}\n})`,
  {
    filename: bundle,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  },
);

const main = script.runInThisContext() as (load: NodeJS.Require, folder: string) => void;
main(require, __dirname);
