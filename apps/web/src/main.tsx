import { App } from './app/App.tsx';
import { mount } from './app/mount.tsx';
import { workOffline } from './app/offline.ts';
import { followHistory } from './app/router.ts';
import { dropStrayTaps } from './ui/stray-taps.ts';

dropStrayTaps();
followHistory();
mount(<App />);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Some browsers refuse. The app is then just as good, but not offline.
  workOffline().catch(() => {});
}
