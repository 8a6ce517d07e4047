import { commandBundle } from '../../scripts/command-bundle.js';

export default {
  ...commandBundle('days-marker', 'src/bin.ts'),
  // The hand-out's files are carried inside the marker.
  moduleTypes: { '.java': 'text', '.yml': 'text' },
};
