import { chromium } from 'playwright-core';
import { findProgram } from '../../../test-support/servers/process.js';

/** A Chromium that can reach 127.0.0.1 alone: every other name fails without a DNS query. `testNames` sends *.test there. */
export function launchChromium({ testNames = false } = {}) {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-proxy-server',
      `--host-resolver-rules=${testNames ? 'MAP *.test 127.0.0.1, ' : ''}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
