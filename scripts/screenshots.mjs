// Photographs every view of the panel into target/screenshots/, with contact sheets for each screen, theme
// and language, and renews docs/panel.png. Needs a built pkg/, ImageMagick, and Debian's fonts-inter and
// fonts-noto-core. Arguments choose among the sheets: `node scripts/screenshots.mjs phone dark ar`.
import { join } from 'node:path';
import { scenes, stopClock, tour } from '../tests/panel/support/scenes.mjs';
import { startSite } from '../tests/panel/support/site.mjs';
import { launchChromium } from '../tests/support/chromium.mjs';
import { root, run } from './run.mjs';

const SCREENS = {
  narrow: { width: 320, height: 568 },
  phone: { width: 390, height: 664 },
  desktop: { width: 1024, height: 900 },
};
const FONT = 'Inter, "Noto Sans Arabic", system-ui';
const out = join(root, 'target/screenshots');
const site = await startSite();
// The pictures are in the machine's own fonts, and not in the tests' fixed ones.
const browser = await launchChromium({ env: process.env });

async function photograph(names, { viewport, theme, language, scale = 1, folder }) {
  const page = await browser.newPage({ viewport, colorScheme: theme, deviceScaleFactor: scale });
  await stopClock(page);
  const files = [];
  for await (const name of tour(page, site, language, names)) {
    // A server's `system-ui` is much wider than any phone's.
    await page.evaluate((font) => document.documentElement.style.setProperty('--till-font', font), FONT);
    files.push(join(out, folder, `${name}.png`));
    await page.locator('main').screenshot({ path: files.at(-1), animations: 'disabled' });
  }
  await page.close();
  return files;
}

async function contactSheet(device, theme, language) {
  const folder = `${device}-${theme}-${language}`;
  const files = await photograph(Object.keys(scenes), { viewport: SCREENS[device], theme, language, folder });
  // The sheets are numbered, and each is small enough to be read without zooming.
  const layout = ['-tile', '6x2', '-gravity', 'north', '-geometry', '+4+4', '-background', 'gray'];
  run('montage', [...files, ...layout, join(out, `${folder}-%d.png`)]);
}

async function readmePicture() {
  const look = { viewport: { width: 448, height: 900 }, scale: 2, language: 'en' };
  const [waiting] = await photograph(['wallet'], { ...look, theme: 'light', folder: 'readme' });
  const others = await photograph(['paid', 'refunded'], { ...look, theme: 'dark', folder: 'readme' });
  const column = [
    '(',
    ...others,
    '-append',
    '-resize',
    `x${run('identify', ['-format', '%h', waiting], { stdio: 'pipe' })}`,
    ')',
  ];
  const small = ['-strip', '+dither', '-colors', '255', `png8:${join(root, 'docs/panel.png')}`];
  run('convert', [waiting, ...column, '+append', ...small]);
}

const chosen = (...traits) => process.argv.slice(2).every((word) => traits.includes(word));

try {
  for (const device of Object.keys(SCREENS)) {
    for (const theme of ['light', 'dark']) {
      for (const language of ['en', 'de', 'ar']) {
        if (chosen(device, theme, language)) await contactSheet(device, theme, language);
      }
    }
  }
  if (chosen('readme')) await readmePicture();
} finally {
  await browser.close();
  await site.close();
}
