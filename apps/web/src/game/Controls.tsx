import { useEffect, useRef, type ReactNode } from 'react';

/** Holds the controls for one question. When they give way to the next, the focus goes along. */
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
    const wasDropped = previous.current !== question && document.activeElement === document.body;
    previous.current = question;
    if (wasDropped)
      box.current?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  }, [question]);

  return (
    <div className="controls" ref={box} key={question}>
      {children}
    </div>
  );
}
