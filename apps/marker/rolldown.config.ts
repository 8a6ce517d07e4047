import { commandBundle } from '../../scripts/command-bundle.js';

export default commandBundle('days-marker', 'src/bin.ts');
