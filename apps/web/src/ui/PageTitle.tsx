import { useEffect, useRef, type ReactNode } from 'react';

let firstHeading: HTMLElement | null = null;

interface PageTitleProps {
  children: string;
  /** For the tab, and so for the top of a printed page and the name of its PDF. */
  inFull?: string;
}

/** Names the page. After the first, it takes the focus, so that a screen reader says where it is. */
export function PageTitle({ children, inFull = children }: PageTitleProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${inFull} · Last Move`;
    firstHeading ??= heading.current;
    if (heading.current === firstHeading) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [inFull]);

  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
