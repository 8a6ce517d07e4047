import type { ReactNode } from 'react';
import { Skull } from '../art/Skull.tsx';
import { useAtom } from '@xstate/store-react';
import { switchTheme, theme } from '../browser/theme.ts';
import { Button } from './Button.tsx';

export function Masthead({ home, children }: { home?: string; children?: ReactNode }): ReactNode {
  const current = useAtom(theme);
  const label = `Theme: ${current}`;
  return (
    <header className="masthead">
      <a className="brand" href={home}>
        <Skull />
        <span>Last Move</span>
      </a>
      {children}
      <Button isQuiet icon={current} aria-label={label} title={label} onClick={switchTheme} />
    </header>
  );
}
