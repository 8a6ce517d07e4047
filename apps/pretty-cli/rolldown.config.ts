import { commandBundle } from '../../scripts/command-bundle.js';

export default commandBundle('last-move', 'src/bin.ts');
