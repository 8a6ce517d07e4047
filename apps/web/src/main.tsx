import { App } from './app/App.tsx';
import { mount } from './app/mount.tsx';
import { bringInNewRelease, workOffline } from './app/offline.ts';
import { followHistory } from './app/router.ts';
import { dropStrayTaps } from './ui/stray-taps.ts';

function start(): void {
  dropStrayTaps();
  followHistory();
  mount(<App />);
  workOffline();
}

bringInNewRelease().then((isReloading) => isReloading || start(), start);
