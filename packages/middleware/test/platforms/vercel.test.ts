import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, test } from 'vitest';
import { freePort } from '../../../../test-support/servers/ports.js';
import { startProcess } from '../../../../test-support/servers/process.js';
import { secret } from '../../../verifier/test/receiver/receiving.js';
import { expectEcho } from './echoing.js';

// The functions import the built packages.
const cwd = fileURLToPath(new URL('vercel', import.meta.url));
const devServer = createRequire(import.meta.url).resolve('@vercel/node/dist/dev-server.mjs');

test.each(['node.js', 'hono.js', 'web.js'])(
  "the function in %s verifies under @vercel/node's helpers",
  async (file) => {
    const port = await freePort();
    const env = {
      VERCEL_DEV_ENTRYPOINT: file,
      VERCEL_DEV_PORT: port,
      VERCEL_TELEMETRY_DISABLED: '1',
      WEBHOOK_SECRET: secret,
    };
    const launch = { cwd, env, ready: /Dev server listening/, stopSignal: 'SIGKILL' };
    const server = await startProcess(basename(process.execPath), [devServer], launch);
    onTestFinished(() => server.stop());
    await expectEcho(`http://127.0.0.1:${port}`);
  },
);
