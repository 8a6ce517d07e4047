import {
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';

/** Which axis a key runs along, which way, and whether it goes all the way. */
const KEYS: Partial<Record<string, ['x' | 'y', 1 | -1, boolean]>> = {
  ArrowLeft: ['x', -1, false],
  ArrowRight: ['x', 1, false],
  ArrowUp: ['y', -1, false],
  ArrowDown: ['y', 1, false],
  Home: ['x', -1, true],
  End: ['x', 1, true],
  PageUp: ['y', -1, true],
  PageDown: ['y', 1, true],
};

function middleOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Goes by where the buttons are drawn, so the arrows point true in any layout. */
function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  const [along, sign, isJump] = KEYS[event.key] ?? [];
  if (!along || !sign || event.altKey) return;
  event.preventDefault();
  const focused = event.target as HTMLElement;
  const from = middleOf(focused);
  const [across, breadth] =
    along === 'x' ? (['y', focused.offsetHeight] as const) : (['x', focused.offsetWidth] as const);
  const ahead = [...event.currentTarget.querySelectorAll('button')]
    .filter((button) => getComputedStyle(button).visibility === 'visible')
    .map((button) => ({ button, at: middleOf(button) }))
    .filter(
      ({ at }) =>
        Math.abs(at[across] - from[across]) < breadth * 0.75 &&
        (at[along] - from[along]) * sign > 1,
    )
    .sort((a, b) => (a.at[along] - b.at[along]) * sign);
  ahead.at(isJump ? -1 : 0)?.button.focus();
}

/**
 * Many buttons as one tab stop: the one with `tabIndex` 0. When `home` changes, the focus follows
 * to the new stop if it was inside.
 */
export function ArrowGroup({
  home,
  ...props
}: ComponentProps<'div'> & { home: string }): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!group.current?.contains(document.activeElement)) return;
    group.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [home]);

  function leaveByTab(event: KeyboardEvent<HTMLElement>): void {
    // Tab starts from the stop, or it would land there in place of leaving.
    if (event.key === 'Tab')
      event.currentTarget.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- the keys come from its buttons
  return <div ref={group} onKeyDown={onKeyDown} onKeyDownCapture={leaveByTab} {...props} />;
}
