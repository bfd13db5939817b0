import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSender } from '@hookseal/sender';
import { postgresStore } from '@hookseal/sender/postgres';
import { sqliteStore } from '@hookseal/sender/sqlite';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { everything } from '../../../packages/sender/test/support/harness.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { copySender, copyServer, loadPostgres, manifest, now } from '../../../test-support/stored-data/v1.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { onPostgres } from './api/databases.js';

const ENTRIES = 2100;

function open(store) {
  const sender = createSender({ store, masterKeys: manifest.masterKeys, now });
  onTestFinished(() => sender.close());
  return sender;
}

function folder() {
  const dir = tempDir();
  const [path, serverPath] = [
    copySender(join(dir, 'hookseal.db'), manifest.origin),
    copyServer(join(dir, 'server.db')),
  ];
  return { dir, path, serverPath };
}

/** `asOldServer` runs SQL as a process of the released server would. */
const databases = {
  async sqlite() {
    const { path, serverPath } = folder();
    const db = new Sqlite(serverPath);
    db.pragma('journal_mode = WAL');
    onTestFinished(() => void db.close());
    return {
      store: () => sqliteStore({ path }),
      asOldServer: async (text) => db.exec(text),
      isGone: async () => !existsSync(serverPath),
    };
  },
  async postgres() {
    const connectionString = await loadPostgres();
    const asOldServer = onPostgres(connectionString, 'public');
    // A sender with another schema is not the server's.
    await open(postgresStore({ connectionString, schema: 'another' })).migrate();
    const isGone = async () =>
      (await asOldServer("select 1 from pg_class where relname like 'hookseal%server%'")).length === 0;
    return { store: () => postgresStore({ connectionString }), asOldServer, isGone };
  },
};

for (const [kind, load] of Object.entries(databases)) {
  test.skipIf(kind === 'postgres' && !isInstalled('postgres'))(
    `format 1 on ${kind}: records survive a stop after every batch, and an old server's revocation is kept or refused`,
    async () => {
      const { store, asOldServer, isGone } = await load();
      const { apiKeyId } = manifest[kind].server;
      await asOldServer(`insert into hookseal_server_audit (id, at, tenant, actor, action, target)
        with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${ENTRIES})
        select 'aud_' || n, ${now()}, 'globex', '{}', 'endpoint.pause', 'ep_' || n from numbers`);

      const steps = [];
      const revocations = [];
      for (let isDone = false; !isDone; ) {
        const own = store();
        const sender = open(own);
        own.onMigrating = ({ step }) => {
          steps.push(step);
          throw new Error('Stopped.');
        };
        isDone = await sender.migrate().then(
          () => true,
          (error) => void expect(error.message).toBe('Stopped.'),
        );
        await sender.close();
        const revoking = asOldServer(
          `update hookseal_server_api_keys set revoked_at = ${steps.length} where id = '${apiKeyId}'`,
        );
        revocations.push(
          await revoking.then(
            () => steps.length,
            () => 'refused',
          ),
        );
      }
      expect(steps.slice(-6)).toEqual(['API keys', 'portal links', ...Array(3).fill('audit entries'), 'event types']);
      expect(revocations.slice(-8)).toEqual([steps.length - 6, ...Array(7).fill('refused')]);
      expect(await isGone()).toBe(true);

      const sender = open(store());
      expect((await sender.apiKeys.list({ tenant: 'acme' })).items).toMatchObject([
        { lastFour: null },
        { id: apiKeyId, revokedAt: new Date(steps.length - 6) },
      ]);
      const entries = await everything(sender.audit.list, { tenant: 'globex', limit: 200 });
      expect(entries.map(({ target }) => target)).toEqual(
        Array.from({ length: ENTRIES }, (_, n) => `ep_${ENTRIES - n}`),
      );
    },
  );
}

test('a server.db that is put back after the upgrade brings nothing back', async () => {
  const { path, serverPath } = folder();
  const sender = open(sqliteStore({ path }));
  await sender.tenants.erase({ tenant: 'acme' });
  copyServer(serverPath);
  const later = open(sqliteStore({ path }));
  expect((await later.apiKeys.list({ tenant: 'acme' })).items).toEqual([]);
  expect((await later.audit.list({ tenant: 'acme' })).items).toEqual([]);
  expect(existsSync(serverPath)).toBe(true);
});

test("only the server's own store takes server.db over, and a damaged one stops the upgrade", async () => {
  const { dir, path, serverPath } = folder();
  expect((await open(sqliteStore({ path: join(dir, 'webhooks.db') })).audit.list()).items).toEqual([]);
  expect(existsSync(serverPath)).toBe(true);

  writeFileSync(serverPath, 'not a database, but long enough to have a header'.repeat(10));
  await expect(open(sqliteStore({ path })).migrate()).rejects.toThrow(/server\.db.*cannot be read/);
  copyServer(serverPath);
  expect((await open(sqliteStore({ path })).apiKeys.list({ tenant: 'acme' })).items).toHaveLength(2);
});
