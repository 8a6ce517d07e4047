import type { Page } from '@playwright/test';

/** Runs in the page. It scrolls only what a player could scroll, and puts all back afterwards. */
function controlsOutOfReach() {
  const faults: string[] = [];
  const root = document.querySelector('dialog[open]') ?? document.body;
  const page = document.documentElement;
  const nameOf = (element: Element) =>
    element.getAttribute('aria-label') ?? (element.textContent?.slice(0, 30) || element.localName);
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]');
  const canScroll = (element: Element, axis: 'overflowX' | 'overflowY') =>
    ['auto', 'scroll'].includes(getComputedStyle(element)[axis]);

  const scrollers = [root, ...root.querySelectorAll('div, ol, p, section')].filter(
    (each) =>
      ((each.scrollHeight > each.clientHeight && canScroll(each, 'overflowY')) ||
        (each.scrollWidth > each.clientWidth && canScroll(each, 'overflowX'))) &&
      isShown(each),
  );

  // The browser's own scroll bar hides itself on a phone. The live statechart has lists of its own.
  for (const scroller of scrollers.filter((each) => !each.parentElement?.closest('.pane'))) {
    const hasMoreBelow = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop > 12;
    if (hasMoreBelow && getComputedStyle(scroller, '::before').content === 'none')
      faults.push(
        `Nothing shows that there is more in .${scroller.className || scroller.localName}`,
      );
  }

  /** A link that wraps has a box on each line. */
  function middleOf(control: Element) {
    const { x, y, width, height } = control.getClientRects()[0];
    return [x + width / 2, y + height / 2];
  }

  function takesPress(control: Element) {
    const [x, y] = middleOf(control);
    return (control.closest('label') ?? control).contains(document.elementFromPoint(x, y));
  }

  function scrollTowards(control: Element) {
    for (const scroller of scrollers.filter((each) => each.contains(control)).toReversed()) {
      const [x, y] = middleOf(control);
      const box = scroller.getBoundingClientRect();
      scroller.scrollBy(
        canScroll(scroller, 'overflowX') ? x - box.x - box.width * 0.75 : 0,
        canScroll(scroller, 'overflowY') ? y - box.y - box.height / 2 : 0,
      );
    }
    if (root === document.body) scrollBy(0, middleOf(control)[1] - innerHeight / 2);
  }

  const before = [page, ...scrollers].map(
    (each) => [each, each.scrollLeft, each.scrollTop] as const,
  );
  for (const control of [...root.querySelectorAll('a[href], button, input')].filter(isShown)) {
    if (!takesPress(control)) scrollTowards(control);
    if (!takesPress(control)) faults.push(`A press does not reach "${nameOf(control)}"`);
    const { left, right, width, height } = control.getBoundingClientRect();
    if (control.matches('.button') && (left < -1 || right > innerWidth + 1))
      faults.push(`"${nameOf(control)}" runs off the edge`);
    if (control.matches('.stage-bar > a') && Math.min(width, height) < 44)
      faults.push(`The back arrow is ${Math.round(width)} px wide`);
  }
  for (const [scroller, left, top] of before) scroller.scrollTo(left, top);
  return faults;
}

/** What keeps a press at the middle of a control from reaching it. */
export const reachFaults = (page: Page) => page.evaluate(controlsOutOfReach);
