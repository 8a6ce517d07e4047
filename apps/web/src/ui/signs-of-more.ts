import './signs-of-more.css';

const SCROLLERS = '.stage-frame, .talk, .moves, .study-scroller, .pane, .conflict, dialog';

/** Less than this is only padding. */
const SLACK_PX = 8;

function markScrollers(): void {
  const scrollers = [...document.querySelectorAll(SCROLLERS)].map((box) => ({
    box,
    below: box.scrollHeight - box.clientHeight - box.scrollTop,
    beside: box.scrollWidth - box.clientWidth - box.scrollLeft,
  }));
  for (const { box, below, beside } of scrollers) {
    box.toggleAttribute('data-more-below', below > SLACK_PX);
    box.toggleAttribute('data-more-beside', beside > SLACK_PX);
  }
}

/** A phone hides its scroll bars, so a box that has more to show gets an arrow that points to it. */
export function showSignsOfMore(): void {
  let frame = 0;
  function markSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(markScrollers);
  }
  new MutationObserver(markSoon).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class', 'style', 'open'],
  });
  for (const type of ['scroll', 'resize']) addEventListener(type, markSoon, true);
}
