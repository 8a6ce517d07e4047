import { useEffect, useRef, type ReactNode } from 'react';

/** Holds the controls for one question. The next ones come into sight, and take the focus if it was lost. */
export function Controls({
  question,
  children,
}: {
  question: string;
  children: ReactNode;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const previous = useRef(question);
  useEffect(() => {
    if (previous.current === question) return;
    previous.current = question;
    box.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement !== document.body) return;
    box.current?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  }, [question]);

  return (
    <div className="controls" ref={box} key={question}>
      {children}
    </div>
  );
}
