import type { AddressInfo } from 'node:net';
import { verifyWebhook } from '@hookseal/middleware/express';
import { postgresInbox } from '@hookseal/verifier/postgres';
import { stripe } from '@hookseal/verifier/schemes';
import express from 'express';
import pg from 'pg';
import { z } from 'zod';

const { DATABASE_URL, STRIPE_WEBHOOK_SECRET, PORT = 3000 } = process.env;
if (!DATABASE_URL) throw new Error('Set DATABASE_URL, such as postgres://user@host/shop.');

const pool = new pg.Pool({ connectionString: DATABASE_URL });
await pool.query(`
  create table if not exists revenue (currency text primary key, amount bigint not null);
  create table if not exists receipts_to_send (payment text not null)`);

const schema = z.object({
  data: z.object({ object: z.object({ id: z.string(), amount_received: z.int(), currency: z.string() }) }),
});

const app = express();
app.post(
  '/webhooks',
  verifyWebhook(
    { scheme: stripe, secret: STRIPE_WEBHOOK_SECRET, schema, inbox: postgresInbox(pool), source: 'stripe' },
    {
      // Neither write is safe to repeat. Through `tx`, both commit with the event's completion, or none of it does.
      'payment_intent.succeeded': async (webhook, { tx }) => {
        const payment = webhook.payload.data.object;
        await tx.query(
          `insert into revenue values ($1, $2)
           on conflict (currency) do update set amount = revenue.amount + excluded.amount`,
          [payment.currency, payment.amount_received],
        );
        await tx.query('insert into receipts_to_send values ($1)', [payment.id]);
      },
    },
  ),
);

const server = app.listen(Number(PORT), '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/webhooks`);
});
