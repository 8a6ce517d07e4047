import { styleText } from 'node:util';

/** Given a list of styles, Node 20's `styleText` ignores NO_COLOR and pipes, so these are nested. */
export function strong(colour: 'red' | 'green' | 'yellow' | 'magenta', text: string): string {
  return styleText('bold', styleText(colour, text));
}
