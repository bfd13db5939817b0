import Stripe from 'stripe';
import { describe, expect, test } from 'vitest';
import { poolFor, usePostgres } from '../../packages/verifier/test/inbox/postgres-database.js';
import { isInstalled } from '../../test-support/servers/process.js';
import { startExample, tsx } from './running.js';

const secret = 'whsec_exampleStripeEndpointSecret00000';

const paid = (number, amount) => ({
  id: `evt_${number}`,
  type: 'payment_intent.succeeded',
  data: { object: { id: `pi_${number}`, amount_received: amount, currency: 'eur' } },
});

describe.skipIf(!isInstalled('postgres'))('Stripe on Express', () => {
  const postgres = usePostgres();

  test('each payment counts once, through copies, a forgery and a failure', async () => {
    const env = { DATABASE_URL: postgres.url, STRIPE_WEBHOOK_SECRET: secret };
    const { url } = await startExample(tsx('examples/stripe-express.ts'), env);
    const pool = poolFor(postgres.url);
    const books = async () => {
      const { rows } = await pool.query(`select (select sum(amount)::int from revenue) as revenue,
        array(select payment from receipts_to_send order by 1) as receipts`);
      return rows[0];
    };
    const deliver = async (event, signedWith = secret) => {
      const payload = JSON.stringify(event, null, 2);
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: signedWith });
      const headers = { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature };
      return (await fetch(url, { method: 'POST', headers, body: payload })).status;
    };

    const copies = await Promise.all(Array.from({ length: 8 }, () => deliver(paid(1, 1000))));
    expect(new Set(copies.filter((status) => status !== 503))).toEqual(new Set([200]));
    expect(await deliver(paid(1, 1000))).toBe(200);
    expect(await deliver(paid(3, 7), 'whsec_other')).toBe(401);
    expect(await deliver({ id: 'evt_4', type: 'customer.created', data: { object: {} } })).toBe(200);
    expect(await books()).toEqual({ revenue: 1000, receipts: ['pi_1'] });

    // The handler's second write fails, after its first has succeeded.
    await pool.query('alter table receipts_to_send add constraint broken check (false) not valid');
    expect(await deliver(paid(2, 250))).toBe(500);
    expect(await books()).toEqual({ revenue: 1000, receipts: ['pi_1'] });

    await pool.query('alter table receipts_to_send drop constraint broken');
    expect([await deliver(paid(2, 250)), await deliver(paid(2, 250))]).toEqual([200, 200]);
    expect(await books()).toEqual({ revenue: 1250, receipts: ['pi_1', 'pi_2'] });
  });
});
