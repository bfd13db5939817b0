import assert from 'node:assert/strict';
import semver from 'semver';
import { startMariadb } from '../../test-support/servers/mariadb.js';
import { startPostgres } from '../../test-support/servers/postgres.js';
import { startRedis } from '../../test-support/servers/redis.js';
import { type Manifest, PUBLISHED, ROOT, readManifest, shortName } from '../workspace.js';

interface Job {
  /** A file in jobs/. Its arguments are the peer's name and the database's URL. */
  program: string;
  database?: () => Promise<{ url: string; close(): Promise<void> }>;
  /** What else the program needs, which is installed in the range that the root package gives it. */
  needs?: string[];
}

export interface Case {
  manifest: Manifest;
  /** Absent for a package that has only dependencies. */
  peer?: string;
  job: Job;
}

export const ENDS = ['floor', 'newest'] as const;
export type End = (typeof ENDS)[number];

/** The job for each package and peer. */
const JOBS: Record<string, Job> = {
  'api @types/express': { program: 'api', database: startPostgres, needs: ['express', 'pg', '@types/node'] },
  'cli better-sqlite3': { program: 'inbox' },
  'cli ioredis': { program: 'inbox', database: startRedis },
  'cli mysql2': { program: 'inbox', database: startMariadb },
  'cli pg': { program: 'inbox', database: startPostgres },
  'cli postgres': { program: 'inbox', database: startPostgres },
  'cli redis': { program: 'inbox', database: startRedis },
  'middleware @types/express': { program: 'express', needs: ['express', '@types/node'] },
  'middleware @types/koa': { program: 'koa', needs: ['koa', '@types/node'] },
  'middleware express': { program: 'express' },
  'middleware fastify': { program: 'fastify' },
  'middleware hono': { program: 'hono' },
  'middleware koa': { program: 'koa' },
  'sender better-sqlite3': { program: 'sender' },
  'sender pg': { program: 'sender', database: startPostgres },
  server: { program: 'server' },
  'verifier @opentelemetry/api': { program: 'metrics' },
};

export const CASES: Case[] = PUBLISHED.flatMap((manifest) => {
  const peers = Object.keys(manifest.peerDependencies ?? {});
  const alone = JOBS[shortName(manifest)];
  if (alone) return [{ manifest, job: alone }];
  return peers.map((peer) => {
    const job = JOBS[`${shortName(manifest)} ${peer}`];
    assert.ok(job, `${manifest.name} has the peer ${peer}. Give it a job in scripts/versions/cases.ts.`);
    return { manifest, peer, job };
  });
});

/** A package, and every Hookseal package that it needs. */
export function withSiblings(manifest: Manifest): Manifest[] {
  const siblings = PUBLISHED.filter(({ name }) => manifest.dependencies?.[name]);
  return [...new Set([manifest, ...siblings.flatMap(withSiblings)])];
}

/** What to install beside the tarballs. Given a range, npm picks the newest version that supports the running Node. */
export function specifiersFor({ manifest, peer, job }: Case, end: End): string[] {
  const { dependencies, devDependencies } = readManifest(ROOT);
  const others = (job.needs ?? []).map((name) => `${name}@${dependencies?.[name] ?? devDependencies?.[name]}`);
  const ranges = new Map(withSiblings(manifest).flatMap((each) => Object.entries(each.dependencies ?? {})));
  if (peer) ranges.set(peer, String(manifest.peerDependencies?.[peer]));
  const tested = [...ranges].filter(([, range]) => !range.startsWith('workspace:'));
  return [...others, ...tested.map(([name, range]) => `${name}@${end === 'floor' ? semver.minVersion(range) : range}`)];
}
