import { verifyWebhook } from '@hookseal/middleware/express';
import type { Webhook } from '@hookseal/verifier';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import type { Database } from 'better-sqlite3';
import express, { type Express } from 'express';

interface ReceiverOptions {
  /** The endpoint's signing secret, `whsec_…`. */
  secret: string;
  /** Where the inbox remembers the events that are done. */
  db: Database;
  /** Your work. If it throws, the answer is a 500 and the sender tries again. */
  handle(webhook: Webhook): void;
}

/** An Express app that takes webhooks at `POST /webhooks`. */
export function createExampleReceiver({ secret, db, handle }: ReceiverOptions): Express {
  const app = express();

  // Mount it before express.json(): the signature covers the raw bytes.
  app.post('/webhooks', verifyWebhook({ secret, inbox: sqliteInbox(db), source: 'shop' }), (req, res) => {
    // Only a verified event that has not yet completed gets this far.
    handle(req.webhook);
    res.sendStatus(200);
  });

  return app;
}
