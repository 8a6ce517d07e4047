const DOUBLE_TAP_MS = 450;
const FINGER_PX = 32;

interface Tap {
  event: MouseEvent;
  control: Element;
}

/** Whether a tap is only the second half of a double tap. */
function isStray(tap: Tap, previous: Tap): boolean {
  const { x, y, timeStamp } = previous.event;
  // A mouse's double click may be set slower than ours, and then the browser counts it.
  const isQuick = tap.event.detail === 2 || tap.event.timeStamp - timeStamp <= DOUBLE_TAP_MS;
  if (!isQuick) return false;
  if (Math.hypot(tap.event.x - x, tap.event.y - y) > FINGER_PX) return false;
  if (tap.control === previous.control) return !tap.control.hasAttribute('data-repeatable');
  // A neighbour is tapped on purpose. A control that has taken the first one's place is not.
  return !previous.control.contains(document.elementFromPoint(x, y));
}

/** A key or a screen reader made this click, or a label passed it on to its field. */
function isIndirect({ detail, target, x, y }: MouseEvent): boolean {
  const isPassedOn =
    target instanceof HTMLInputElement && target !== document.elementFromPoint(x, y);
  return detail === 0 || isPassedOn;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Makes one gesture do one thing, on every control. A double tap or a held Enter counts once. */
export function dropStrayTaps(): void {
  let previous: Tap | undefined;

  function onClick(event: MouseEvent): void {
    if (isIndirect(event)) return;
    const target = event.target as Element;
    const tap = { event, control: target.closest('a, button, label') ?? target };
    if (previous && isStray(tap, previous)) drop(event);
    else previous = tap;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isRepeatable = (event.target as Element).hasAttribute('data-repeatable');
    if (event.repeat && event.key === 'Enter' && !isRepeatable) event.preventDefault();
  }

  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown);
}
