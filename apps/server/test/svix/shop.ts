import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { startSink } from '../../../../packages/sender/test/support/harness.js';
import { startSvix } from './client.js';

async function optionsFor(kind) {
  if (kind.name === 'SQLite') return {};
  const { query, url, schema } = await kind.create();
  await query(`create database ${schema}`);
  const secrets = { masterKeys: [randomBytes(32).toString('base64')], adminToken: randomBytes(16).toString('hex') };
  return { databaseUrl: url.replace(/postgres$/, schema), ...secrets };
}

/** The application `shop`, whose endpoint `main` is on a sink. A delivery gets two attempts. */
export async function startShop(kind, { answer, ...options } = {}) {
  const api = await startSvix({ retry: { delaysSeconds: [0] }, ...(await optionsFor(kind)), ...options });
  const { svix } = api;
  const sink = await startSink(answer);
  await svix.application.create({ name: 'Shop', uid: 'shop' });
  return {
    ...api,
    sink,
    endpoint: await svix.endpoint.create('shop', { url: sink.url, uid: 'main' }),
    send: (payload = {}, more = {}, given = {}) =>
      svix.message.create('shop', { eventType: 'order.paid', payload, ...more }, given),
    arrivals: (count) => expect.poll(() => sink.requests.length).toBe(count),
    counts: (expected, id = 'main') => expect.poll(() => svix.endpoint.getStats('shop', id)).toMatchObject(expected),
  };
}

/** Every page of one of Svix's lists. */
export async function pagesOf(list, options) {
  const pages = [];
  for (let page; !page?.done; pages.push(page.data)) page = await list({ ...options, iterator: page?.iterator });
  return pages;
}
