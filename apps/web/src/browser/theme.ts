import { createAtom } from '@xstate/store';
import { readSetting, writeSetting } from './storage.ts';

type Theme = 'system' | 'light' | 'dark';

export const theme = createAtom<Theme>(
  (['light', 'dark'] as const).find((name) => name === readSetting('theme')) ?? 'system',
);

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.get();
}

/** The first press always changes the look, and the third gives the choice back to the system. */
export function switchTheme(): void {
  const isSystemDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const order: Theme[] = isSystemDark ? ['system', 'light', 'dark'] : ['system', 'dark', 'light'];
  theme.set(order[order.indexOf(theme.get()) + 1] ?? 'system');
  writeSetting('theme', theme.get());
  applyTheme();
}
