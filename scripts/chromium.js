import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((variable) =>
    join(process.env[variable] ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ),
];

export const HOW_TO_GET_CHROMIUM =
  'Install Chromium or Google Chrome (on Debian: apt-get install chromium), or set CHROME_PATH to one.';

/**
 * @param {string[]} names
 * @param {string[]} [usualPlaces]
 * @returns {string | undefined}
 */
export function findProgram(names, usualPlaces = []) {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...usualPlaces].find((path) => existsSync(path));
}

export const findChromium = () => process.env.CHROME_PATH || findProgram(NAMES, USUAL_PLACES);
