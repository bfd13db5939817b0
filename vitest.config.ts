import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('./packages', import.meta.url));

const ALL = ['{packages,apps}/*/test/**/*.test.ts', '{docs,vectors,examples}/test/**/*.test.ts'];
/** These replace modules or globals, watch their whole process, or keep a bundler's process running. */
const ALONE = [
  'apps/console/test/*.test.ts',
  'examples/test/*.test.ts',
  'packages/{cli,middleware}/test/**/*.test.ts',
  'packages/sender/test/{templates,egress/resolution,egress/tls,postgres/oldest-pg}.test.ts',
  'packages/verifier/test/{keys,providers,runtimes}/*.test.ts',
  'packages/verifier/test/inbox/{postgres-faults,sqlite-clients}.test.ts',
  'packages/verifier/test/{metrics,receiver/lease,verify/vectors}.test.ts',
];
/** These take too long for `npm test`, which stays within ten minutes. `npm run test:slow` runs them. */
const SLOW = [
  'apps/console/test/{catalog,everywhere,explanations,overview,refusals,replays,shell,tenants}.test.ts',
  'packages/cli/test/inbox-ui/page.test.ts',
  'packages/middleware/test/{crash/*,platforms/next}.test.ts',
  'packages/sender/test/{idling,migration,postgres/chaos,postgres/costs,simulation/*}.test.ts',
  'packages/{sender,verifier}/test/model/*.test.ts',
];

export default defineConfig({
  resolve: {
    // Tests run the sources, so one file can be run without a build. The tour and the benchmarks run `dist`.
    alias: [
      { find: /^@hookseal\/(protocol|verifier|sender|api|cli)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@hookseal\/(protocol|verifier|middleware|sender|api)\/(.+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    projects: [
      // Loading the sources anew for each file would take a quarter of the whole run.
      {
        extends: true,
        test: { name: 'shared', include: ALL, exclude: [...ALONE, ...SLOW, '**/node_modules'], isolate: false },
      },
      { extends: true, test: { name: 'alone', include: ALONE, exclude: [...SLOW, '**/node_modules'] } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    globalSetup: ['test-support/servers/templates.ts'],
    setupFiles: ['test-support/setup.ts'],
    // Many tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 10 } },
  },
});
