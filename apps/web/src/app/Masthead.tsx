import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Icon } from '../art/Icon.tsx';
import { Skull } from '../art/Skull.tsx';
import { readItem, writeItem } from './storage.ts';

function ThemeSwitch(): ReactNode {
  // Null follows the system.
  const [chosen, setChosen] = useState(() => readItem('theme'));
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);

  function toggle(): void {
    const isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const theme = isDark ? 'light' : 'dark';
    writeItem('theme', theme);
    setChosen(theme);
  }

  return (
    <button className="theme-switch" aria-label="Switch between light and dark" onClick={toggle}>
      <Icon name="theme" />
    </button>
  );
}

export function Masthead({ home, children }: { home?: string; children?: ReactNode }): ReactNode {
  return (
    <header className="masthead">
      <a className="brand" href={home}>
        <Skull />
        Last Move
      </a>
      {children}
      <ThemeSwitch />
    </header>
  );
}
