const DOUBLE_TAP_MS = 450;
const FINGER_PX = 32;

/**
 * The second tap of a double tap was meant for the same control as the first. If something else has
 * taken that control's place by then, the tap is dropped. So are the repeats of a held Enter.
 */
export function dropStrayTaps(): void {
  let last: { tap: MouseEvent; control: Element } | undefined;

  function isStray(tap: MouseEvent): boolean {
    if (!last || tap.timeStamp - last.tap.timeStamp > DOUBLE_TAP_MS) return false;
    const { x, y } = last.tap;
    const isNear = Math.hypot(tap.x - x, tap.y - y) <= FINGER_PX;
    return isNear && !last.control.contains(document.elementFromPoint(x, y));
  }

  function onClick(tap: MouseEvent): void {
    // A click by keyboard or screen reader has no place to compare.
    if (tap.detail === 0) return;
    const target = tap.target as Element;
    if (isStray(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = { tap, control: target.closest('a, button, label') ?? target };
  }

  addEventListener('click', onClick, true);
  addEventListener('keydown', (key) => key.repeat && key.key === 'Enter' && key.preventDefault());
}
