import { useRef, type MouseEvent, type ReactNode } from 'react';
import { Button } from './Button.tsx';

/**
 * A "More" button, and the buttons that it uncovers. A press anywhere closes the menu. It is a
 * dialog because Safari 16 has no popovers.
 */
export function Menu({ children }: { children: ReactNode }): ReactNode {
  const menu = useRef<HTMLDialogElement>(null);

  function openBeside({ currentTarget }: MouseEvent<HTMLElement>): void {
    // Safari leaves a clicked button unfocused, and the menu would have nowhere to put the focus back.
    currentTarget.focus();
    const { top, right, bottom } = currentTarget.getBoundingClientRect();
    const edge = top < innerHeight / 2 ? `--top: ${bottom}px` : `--bottom: ${innerHeight - top}px`;
    if (menu.current) menu.current.style.cssText = `${edge}; --right: ${innerWidth - right}px`;
    menu.current?.showModal();
  }

  return (
    <>
      <Button isQuiet icon="more" aria-haspopup="dialog" onClick={openBeside}>
        More
      </Button>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/click-events-have-key-events -- Escape closes it too */}
      <dialog ref={menu} className="menu" aria-label="More" onClick={() => menu.current?.close()}>
        <div>{children}</div>
      </dialog>
    </>
  );
}
