import { useCallback, useEffect, useState } from 'react';

/** Calls back whenever another tab changes what is stored. */
export function useOtherTabs(onChange: () => void): void {
  useEffect(() => {
    addEventListener('storage', onChange);
    return () => removeEventListener('storage', onChange);
  }, [onChange]);
}

/**
 * Draws a page again when the saves or the date may have changed: in another tab, while the page was
 * out of sight, or at midnight. Returns the time of that.
 */
export function useRefresh(): Date {
  const [now, setNow] = useState(() => new Date());
  const refresh = useCallback(() => setNow(new Date()), []);
  useOtherTabs(refresh);
  useEffect(() => {
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [refresh]);
  useEffect(() => {
    // One long timer would run late after the device had slept.
    const timer = setInterval(() => {
      if (new Date().toDateString() !== now.toDateString()) refresh();
    }, 1000);
    return () => clearInterval(timer);
  }, [now, refresh]);
  return now;
}
