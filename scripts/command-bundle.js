/**
 * How every command is built: as CommonJS, which Node starts fastest, with its dependencies inside.
 * @param {Record<string, string>} input Each command's name and source.
 * @returns {import('rolldown').RolldownOptions}
 */
export function commandBundle(input) {
  return {
    input,
    platform: 'node',
    output: {
      dir: 'dist',
      cleanDir: true,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      dynamicImportInCjs: false,
      minify: true,
    },
  };
}
