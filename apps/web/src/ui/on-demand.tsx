import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { amendEntry, currentEntry } from '../browser/history.ts';
import { isSiteReachable } from '../browser/offline.ts';
import { Notice } from './Notice.tsx';

function NotLoaded(): ReactNode {
  return <Notice>This part could not be loaded. Check your connection and reload the page.</Notice>;
}

/** A part that is missing though the site answers belongs to an older release. A reload loses nothing. */
async function reloadIfOutdated(): Promise<void> {
  if (currentEntry().hasReloaded || !(await isSiteReachable())) return;
  amendEntry({ hasReloaded: true });
  location.reload();
}

/** A component that is fetched when first shown, which keeps it out of the first load. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  let Known: ComponentType<Props> | undefined;

  function fail(): ComponentType<Props> {
    void reloadIfOutdated();
    return NotLoaded;
  }

  return function OnDemand(props) {
    const [Loaded, setLoaded] = useState(() => Known);
    useEffect(
      () =>
        void load()
          .catch(fail)
          .then((part) => setLoaded(() => (Known = part))),
      [],
    );
    return Loaded && <Loaded {...props} />;
  };
}
