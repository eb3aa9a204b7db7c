import { chromium } from 'playwright-core';
import { programPath } from '../../scripts/tools/programs.mjs';

const launch = (executablePath) =>
  chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });

/** The whole browser, headless, for a test of what lies outside the page, such as the clipboard. */
export const launchFullChromium = () => launch(programPath('chromium'));

/**
 * Chromium's headless shell, which is the same engine with no browser window to build for each page, and so much
 * faster. Under Playwright a page can never be hidden or frozen: for that, see `cdp.mjs`.
 */
export const launchChromium = () => launch(programPath('chromium_shell'));
