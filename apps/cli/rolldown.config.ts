import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { defineConfig, type Plugin, type RolldownOptions } from 'rolldown';

/** A game for each command, so that the saved bytecode covers the functions that play uses. */
const REHEARSALS = {
  'days-of-the-year': '?\nday\n31\nmonth\n12\n',
  'nim-game': '?\n2\nno\n',
};

function saveBytecode(command: string, input: string): Plugin {
  const bytecode = `dist/${command}.${process.version}-${process.platform}-${process.arch}.bytecode`;
  const rehearse = `const { script } = require('./dist/${command}.cjs');
    process.on('exit', () => fs.writeFileSync('${bytecode}', script.createCachedData()));`;
  return {
    name: 'save-bytecode',
    writeBundle() {
      rmSync(bytecode, { force: true });
      execFileSync(process.execPath, ['--eval', rehearse], { input });
    },
  };
}

// One CommonJS file each, which is what Node starts fastest.
function bundle(input: string, file: string, plugins: Plugin[] = []): RolldownOptions {
  return { input, plugins, platform: 'node', output: { file, format: 'cjs', minify: true } };
}

export default defineConfig([
  bundle('src/bin/inspect.ts', 'dist/inspect.cjs'),
  ...Object.entries(REHEARSALS).flatMap(([command, input]) => [
    bundle('src/launcher.ts', `dist/${command}.cjs`),
    bundle(`src/bin/${command}.ts`, `dist/${command}.main.cjs`, [saveBytecode(command, input)]),
  ]),
]);
