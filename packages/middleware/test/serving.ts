import { verifyWebhook } from '@hookseal/middleware/express';
import express from 'express';
import { listen } from '../../../test-support/listen.js';
import { recording, secret, signed } from '../../verifier/test/receiver/receiving.js';

export async function post(url, { headers, signal, ...event } = {}) {
  const request = await signed(event);
  const all = { 'content-type': 'application/json', ...request.headers, ...headers };
  const sent = Object.entries(all).filter(([, value]) => value !== undefined);
  return fetch(url, { method: 'POST', headers: sent, body: request.body, signal });
}

/** An Express app with `before`, then verifyWebhook(options, handler), then `after`. */
export async function serving({ before = [], options = {}, handler, after = [] } = {}) {
  const { hooks, ...heard } = recording();
  const app = express().post('/', ...before, verifyWebhook({ secret, ...hooks, ...options }, handler), ...after);
  const { url } = await listen(app);
  return { url, post: (event) => post(url, event), ...heard };
}
