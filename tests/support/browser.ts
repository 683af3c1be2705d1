import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from '../../scripts/find-browser.ts';

/** A headless Chrome or Chromium. `args` are added to its command line. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No browser was found. `npm test` fetches one.');
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}
