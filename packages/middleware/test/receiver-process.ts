import { verifyWebhook } from '@hookseal/middleware/express';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import Database from 'better-sqlite3';
import express from 'express';

const { path, secret, leaseSeconds, die } = JSON.parse(process.argv[2]);
const inbox = sqliteInbox(new Database(path));

const route = verifyWebhook({ secret, inbox, source: 'billing', leaseSeconds }, (webhook, { tx }) =>
  tx.whenFree((db) => {
    db.prepare('INSERT INTO effects VALUES (?)').run(webhook.id);
    if (die) process.kill(process.pid, 'SIGKILL');
  }),
);

const server = express()
  .post('/', route)
  .listen(0, '127.0.0.1', () => process.send(server.address().port));
