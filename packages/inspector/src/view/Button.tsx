import type { ComponentProps, ReactNode } from 'react';

/** The page that shows the inspector gives `.button` its look. Quick presses all count. */
export function Button(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className="button" data-repeatable {...props} />;
}
