import type { Page } from '@playwright/test';

/** Runs in the page. Where it is not roomy the game may scroll, and only a message's start must show. */
function faultsOnScreen(isRoomy: boolean) {
  const faults: string[] = [];
  const root = document.querySelector('dialog[open]') ?? document.body;
  const frame = root.querySelector('.stage-frame');
  const all = (selector: string) => [...root.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element: Element) =>
    `<${element.localName} class="${element.getAttribute('class') ?? ''}"> ${element.textContent?.slice(0, 30)}`;

  function ancestorsOf(element: Element | null): Element[] {
    return element
      ? [element, ...(element === root ? [] : ancestorsOf(element.parentElement))]
      : [];
  }

  function isShown(element: Element) {
    const isForReaders = ancestorsOf(element).some(
      (each) => getComputedStyle(each).clipPath === 'inset(50%)',
    );
    const isCovered = element.closest('[data-over=true] > [inert]');
    return (
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !isForReaders &&
      !isCovered
    );
  }

  /** Its middle lines, from edge to edge, must be what a finger there would touch. */
  function isInSight(element: Element, height = Infinity) {
    const box = element.getBoundingClientRect();
    const bottom = Math.min(box.bottom, box.top + height);
    const [x, y] = [(box.left + box.right) / 2, (box.top + bottom) / 2];
    const points = [
      [box.left + 3, y],
      [box.right - 3, y],
      [x, box.top + 3],
      [x, bottom - 3],
    ];
    return points.every((point) => {
      const found = document.elementFromPoint(point[0], point[1]);
      return element.contains(found) || (element.closest('label')?.contains(found) ?? false);
    });
  }

  /** A longer word, such as a player's name, may have to break. So may the statechart's code. */
  function hasBrokenWord(text: Node) {
    return [...(text.textContent ?? '').matchAll(/\b[a-z]{2,10}\b/gi)].some((word) => {
      const range = document.createRange();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1;
    });
  }

  if (document.documentElement.scrollWidth > innerWidth || root.scrollWidth > root.clientWidth + 1)
    faults.push('It scrolls sideways.');

  const focused = document.activeElement;
  if (
    (isRoomy || !frame) &&
    focused &&
    root.contains(focused) &&
    focused !== document.body &&
    isShown(focused) &&
    !isInSight(focused, innerHeight / 2)
  ) {
    faults.push(`The focus is out of sight: ${nameOf(focused)}`);
  }

  for (const message of [
    all('.commentary p, .verdict').at(-1) ?? [],
    all('[role=alert]').at(-1) ?? [],
  ].flat()) {
    if (!isInSight(message, isRoomy ? Infinity : 24))
      faults.push(`The message is out of sight: ${nameOf(message)}`);
  }

  for (const part of all(
    '.stage-status p, .stakes, .stage :is(.controls, .year, .toss, .ending) :is(a, button, input), .table-top:not([inert]) button, .stage-tools > .button',
  )) {
    if (isRoomy && !isInSight(part))
      faults.push(`Part of the game is out of sight: ${nameOf(part)}`);
  }
  // These stay in sight however the stage scrolls.
  const isBesideChart = document.querySelector('.pane') !== null;
  const readyToss = '.toss button:not([aria-disabled=true])';
  for (const control of all(isBesideChart ? readyToss : '.stage-tools > .button')) {
    if (!isInSight(control)) faults.push(`It has fallen off the screen: ${nameOf(control)}`);
  }
  // However large the text, a screen opens with its next step in sight.
  for (const part of all(
    '.ending .primary, .study-question, .study-answers button, .study [aria-current]',
  )) {
    if (!isInSight(part)) faults.push(`The next step is out of sight: ${nameOf(part)}`);
  }
  for (const name of all('.small-score .token + span')) {
    const isCut = name.clientWidth > 0 && name.scrollWidth > name.clientWidth;
    if (isCut && /computer|chieftain/i.test(name.textContent))
      faults.push(`A name is cut short: ${nameOf(name)}`);
  }
  if (isRoomy && frame && frame.scrollHeight > frame.clientHeight + 1)
    faults.push('The game scrolls.');

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement as Element;
    if (
      !text.textContent?.trim() ||
      element.closest('svg, .year-map, .legend p, .small-score .token + span') ||
      !isShown(element)
    )
      continue;
    const range = document.createRange();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    if (range.getClientRects().length > 1 && !element.closest('.pane') && hasBrokenWord(text))
      faults.push(`A word is broken across lines: ${nameOf(element)}`);
    for (const holder of ancestorsOf(element)) {
      const { overflowX, overflowY, fontSize } = getComputedStyle(holder);
      const box = holder.getBoundingClientRect();
      const isBox = holder.matches('button, .button, .card') || overflowX !== 'visible';
      const canScrollAcross = holder.matches('.study-scroller');
      const slack = parseFloat(fontSize) / 4;
      const isCutAcross =
        !canScrollAcross && (words.left < box.left - 1 || words.right > box.right + 1);
      const isCutDown =
        overflowY !== 'auto' && (words.top < box.top - slack || words.bottom > box.bottom + slack);
      if (isBox && words.width > 0 && (isCutAcross || isCutDown))
        faults.push(`Text is clipped: ${nameOf(element)}`);
      if (overflowY === 'auto') break;
    }
  }
  return [...new Set(faults)];
}

export const layoutFaults = (page: Page, isRoomy = true) => page.evaluate(faultsOnScreen, isRoomy);
