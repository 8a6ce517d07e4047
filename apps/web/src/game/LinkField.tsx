import type { Match } from '@last-move/engine';
import { useId, useRef, useState, type ReactNode } from 'react';
import { linkAddress } from '../browser/navigation.ts';
import { Button } from '../ui/Button.tsx';

export const linkTo = (match: Match): string =>
  new URL(linkAddress(match), location.origin + location.pathname).href;

export function LinkField({ label, match }: { label: string; match: Match }): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState('');

  async function copy(): Promise<void> {
    input.current?.select();
    // Over plain HTTP there is no clipboard but the old one.
    const isCopied = isSecureContext
      ? await navigator.clipboard.writeText(linkTo(match)).then(
          () => true,
          () => false,
        )
      : document.execCommand('copy');
    setMessage(
      isCopied ? 'Copied.' : 'The browser would not copy it. It is selected, for you to copy.',
    );
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input id={id} ref={input} readOnly value={linkTo(match)} />
        <Button aria-label={`Copy the ${label.toLowerCase()}`} onClick={() => void copy()}>
          Copy
        </Button>
      </div>
      <p role="status">{message}</p>
    </div>
  );
}
