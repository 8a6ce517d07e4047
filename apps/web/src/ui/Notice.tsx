import type { ReactNode } from 'react';

function bringIntoSight(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

/** A problem, announced and brought into sight. Without one it is nothing. */
export function Notice({ children }: { children: string }): ReactNode {
  return (
    children && (
      <p className="notice" role="alert" key={children} ref={bringIntoSight}>
        {children}
      </p>
    )
  );
}
