import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The programs that the tests drive: the names they go by, and Debian's packages for them. */
export const programs = {
  chromium: {
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    apt: ['chromium', 'fonts-dejavu-core'],
  },
  chromedriver: { names: ['chromedriver'], apt: ['chromium-driver'] },
  firefox: { names: ['firefox-esr', 'firefox'], apt: ['firefox-esr'] },
  webkitdriver: { names: ['WebKitWebDriver'], apt: ['webkit2gtk-driver'] },
  xvfb: { names: ['Xvfb'], apt: ['xvfb'] },
  nginx: { names: ['nginx'], apt: ['nginx-light'] },
};

/** Where a program is: in `TILLWATCH_<PROGRAM>`, on the `PATH`, or `undefined`. */
export function locate(program) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const places = programs[program].names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[`TILLWATCH_${program.toUpperCase()}`] ?? places.find(existsSync);
}

/** Where a program is. A missing one is a failure, never a reason to skip a test. */
export function programPath(program) {
  const path = locate(program);
  if (!path)
    throw new Error(`${program} is missing. On Debian: apt-get install ${programs[program].apt.join(' ')}`);
  return path;
}
