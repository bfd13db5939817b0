import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempDir } from '../../test-support/temp-dir.js';
import { run, tsx } from './running.js';

/** Runs the tour against the built packages, as `npm start` does. */
function startTour(...args) {
  const temp = tempDir();
  const tour = run(tsx('examples/tour/main.ts', ...args), { TSX_TSCONFIG_PATH: 'tsconfig.base.json', TMPDIR: temp });
  return Object.assign(tour, { leftovers: () => readdirSync(temp).filter((name) => name.startsWith('hookseal')) });
}

test('two tours at once each show every step and exit with 0', async () => {
  for (const tour of [startTour('--exit'), startTour('--exit')]) {
    expect(await tour.exited, tour.output).toEqual([0, null]);
    expect(tour.output.match(/(?<=^✓ )\w+/gm)).toEqual(['verified', 'retried', 'duplicate', 'tampered']);
    expect(tour.leftovers()).toEqual([]);
  }
});

test('the printed request reaches the receiver, and Ctrl-C cleans up', async () => {
  const tour = startTour();
  const curl = /^curl (\S+) -H 'authorization: (.+?)' .* -d '(.+)'$/m;
  await expect.poll(() => tour.output, { timeout: 25_000 }).toMatch(curl);
  const [, url, authorization, body] = curl.exec(tour.output);
  const [, origin, token] = /^(http\S+)\/#token=([\w-]+)/m.exec(tour.output);
  const seen = await fetch(`${origin}/api/v1/tenants/acme/deliveries`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect((await seen.json()).items).toHaveLength(4);
  const { id } = await (await fetch(url, { method: 'POST', headers: { authorization }, body })).json();
  await expect.poll(() => tour.output).toContain(`receiver: verified order.paid ${id}`);

  expect(tour.leftovers()).toHaveLength(1);
  tour.child.kill('SIGINT');
  expect(await tour.exited).toEqual([0, null]);
  expect(tour.leftovers()).toEqual([]);
});
