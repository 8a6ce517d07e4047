// The programs that some tests need, and that npm cannot install.
import { spawnSync } from 'node:child_process';
import { Launcher } from 'chrome-launcher';
import which from 'which';

/** @param {string} name */
const find = (name) => which.sync(name, { nothrow: true }) ?? undefined;

/**
 * @param {string} name
 * @param {string[]} args
 */
const findIfWorking = (name, ...args) =>
  spawnSync(name, args).status === 0 ? find(name) : undefined;

/** For each, a function that gives its path, and the Debian packages that have it. */
export const PROGRAMS = {
  Chromium: { find: () => Launcher.getInstallations()[0], debian: 'chromium' },
  Firefox: {
    find: () =>
      ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox']
        .map(find)
        .find(Boolean),
    debian: 'firefox-esr',
  },
  WebKit: {
    find: () => find('xvfb-run') && find('WebKitWebDriver'),
    debian: 'webkit2gtk-driver xvfb xauth',
  },
  Java: { find: () => findIfWorking('javac', '-version'), debian: 'default-jdk-headless' },
  Python: { find: () => findIfWorking('python3', '--version'), debian: 'python3' },
  bubblewrap: {
    // The marker needs --size, which came with version 0.7.
    find: () =>
      findIfWorking(
        'bwrap',
        ...'--unshare-all --ro-bind / / --size 4096 --tmpfs /tmp true'.split(' '),
      ),
    debian: 'bubblewrap',
  },
  setpriv: {
    find: () => findIfWorking('setpriv', '--reuid=nobody', 'true'),
    debian: 'util-linux, and run the tests as root',
  },
};

/** @typedef {keyof typeof PROGRAMS} ProgramName */

/**
 * Whether to skip the tests that need a program. Only `scripts/test.js` decides that, and turbo
 * caches by its decision. So a run that skipped tests never stands for one that could run them.
 * @param {ProgramName} name
 */
export function isMissing(name) {
  return (process.env.LAST_MOVE_MISSING ?? '').split(',').includes(name);
}

/** @param {ProgramName} name */
export function describeMissing(name) {
  return `${name} is missing or does not work. On Debian: apt-get install ${PROGRAMS[name].debian}`;
}

/** @param {ProgramName} name */
export function pathOf(name) {
  const path = PROGRAMS[name].find();
  if (!path) throw new Error(describeMissing(name));
  return path;
}

/** Chromium's build without a window, where it is installed, runs tests with far less work. */
export function pathOfLightestChromium() {
  return find('chromium-headless-shell') ?? pathOf('Chromium');
}
