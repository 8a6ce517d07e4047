import { App } from './app/App.tsx';
import { mount } from './ui/mount.tsx';
import { bringInNewRelease, workOffline } from './browser/offline.ts';
import { followHistory } from './browser/navigation.ts';
import { showSignsOfMore } from './ui/signs-of-more.ts';
import { dropStrayTaps } from './ui/stray-taps.ts';

function start(): void {
  dropStrayTaps();
  showSignsOfMore();
  followHistory();
  mount(<App />);
  workOffline();
}

bringInNewRelease().then((isReloading) => isReloading || start(), start);
