/**
 * How every command is built: as CommonJS, which Node starts fastest, with its dependencies inside.
 * @param {string} name
 * @param {string} input
 * @returns {import('rolldown').RolldownOptions}
 */
export function commandBundle(name, input) {
  return {
    input,
    platform: 'node',
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: `${name}.cjs`,
      chunkFileNames: `${name}.[name].cjs`,
      dynamicImportInCjs: false,
      minify: true,
    },
  };
}
