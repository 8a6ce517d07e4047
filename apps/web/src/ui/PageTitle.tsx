import { useEffect, useRef, type ReactNode } from 'react';

let firstHeading: HTMLElement | null = null;

/** Names the page. After the first, it takes the focus, so that a screen reader says where it is. */
export function PageTitle({ children }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${children} · Last Move`;
    firstHeading ??= heading.current;
    if (heading.current === firstHeading) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [children]);

  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
