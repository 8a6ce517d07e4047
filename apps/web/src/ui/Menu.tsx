import { useId, useRef, type MouseEvent, type ReactNode } from 'react';
import { Button } from './Button.tsx';

export const openMenu = (): HTMLElement | null => document.querySelector('.menu:popover-open');

/** A "More" button, and the buttons that it uncovers. Pressing one of them closes the menu. */
export function Menu({ children }: { children: ReactNode }): ReactNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);

  function placeBeside({ currentTarget }: MouseEvent<HTMLElement>): void {
    // Safari leaves a clicked button unfocused, and the menu would have nowhere to put the focus back.
    currentTarget.focus();
    const { top, right, bottom } = currentTarget.getBoundingClientRect();
    const edge = top < innerHeight / 2 ? `--top: ${bottom}px` : `--bottom: ${innerHeight - top}px`;
    if (menu.current) menu.current.style.cssText = `${edge}; --right: ${innerWidth - right}px`;
  }

  return (
    <>
      <Button isQuiet icon="more" popoverTarget={id} onClick={placeBeside}>
        More
      </Button>
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions, jsx-a11y/click-events-have-key-events -- the clicks come from its buttons */}
      <div
        ref={menu}
        id={id}
        className="menu card"
        popover="auto"
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
      >
        <div>{children}</div>
      </div>
    </>
  );
}
