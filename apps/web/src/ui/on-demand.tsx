import { Suspense, lazy, type ComponentType, type ReactNode } from 'react';

function NotLoaded(): ReactNode {
  return (
    <p className="notice" role="alert">
      This part could not be loaded. Check your connection and reload the page.
    </p>
  );
}

/** A component that is fetched when first shown, which keeps it out of the first load. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await load().catch(() => NotLoaded) }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
