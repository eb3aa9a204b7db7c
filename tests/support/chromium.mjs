import { chromium } from 'playwright-core';
import { programPath } from '../../scripts/tools/programs.mjs';

/** Headless Chromium under Playwright. Its pages can never be hidden or frozen: for that, see `cdp.mjs`. */
export const launchChromium = (options = {}) =>
  chromium.launch({
    executablePath: programPath('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
    ...options,
  });
