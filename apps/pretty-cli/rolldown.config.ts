import { commandBundle } from '../../scripts/command-bundle.js';

const { output, ...bundle } = commandBundle('last-move', 'src/bin.ts');

// `last-move play` imports a developer's ES module, and `require` cannot load every one of those.
export default { ...bundle, output: Object.assign({}, output, { dynamicImportInCjs: true }) };
