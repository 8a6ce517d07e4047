import { useEffect } from 'react';

/** A press in any of these is meant for something else. */
const ELSEWHERE = '.story-buttons, .stage-bar, .stage-tools, .pane, .notice, dialog, header';

/** Tab, the arrows and the browser's shortcuts are needed for reading the story. */
function isSkippingKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (
    (key.length === 1 || key === 'Enter' || key === 'Escape') && !(ctrlKey || metaKey || altKey)
  );
}

/** While a story is being told, a tap or a key skips it, and does nothing else. */
export function useSkipping(isTelling: boolean, skip: () => void): void {
  useEffect(() => {
    if (!isTelling) return undefined;
    function onPress(event: MouseEvent | KeyboardEvent): void {
      if (event.target instanceof Element && event.target.closest(ELSEWHERE)) return;
      if (event instanceof KeyboardEvent && !isSkippingKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
      skip();
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('click', onPress, options);
    document.addEventListener('keydown', onPress, options);
    return () => listening.abort();
  }, [isTelling, skip]);
}
