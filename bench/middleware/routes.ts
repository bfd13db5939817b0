import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { verifyWebhook as forExpress } from '@hookseal/middleware/express';
import { verifyWebhook as forFastify } from '@hookseal/middleware/fastify';
import { verifyWebhook as forHono } from '@hookseal/middleware/hono';
import { verifyWebhook as forKoa } from '@hookseal/middleware/koa';
import { verifyWebhook as forNode } from '@hookseal/middleware/node';
import { verifyWebhook as forWeb } from '@hookseal/middleware/web';
import type { Webhook } from '@hookseal/verifier';
import { bodyParser } from '@koa/bodyparser';
import express from 'express';
import Fastify, { type FastifyInstance } from 'fastify';
import { Hono } from 'hono';
import Koa from 'koa';

type Listener = RequestListener | Promise<RequestListener>;

/** Every route reads the parsed payload, so neither side can skip the parse. */
const statusFor = (payload: unknown) => (Array.isArray((payload as { items?: unknown }).items) ? 204 : 422);
const handler = (webhook: Webhook) => ({ status: statusFor(webhook.payload) });

async function routing(app: FastifyInstance): Promise<RequestListener> {
  await app.ready();
  return app.routing;
}

/** `POST /hooks` in each framework: with its usual JSON parsing alone, and with verifyWebhook() in its place. */
export const routes: Record<string, { plain(): Listener; verified(secret: string): Listener }> = {
  Express: {
    plain: () => express().post('/hooks', express.json(), (req, res) => res.status(statusFor(req.body)).end()),
    verified: (secret) =>
      express().post('/hooks', forExpress({ secret }), (req, res) => res.status(statusFor(req.webhook.payload)).end()),
  },
  Fastify: {
    plain: () => routing(Fastify().post('/hooks', ({ body }, reply) => reply.code(statusFor(body)).send())),
    verified: (secret) =>
      routing(
        Fastify().post('/hooks', forFastify({ secret }), ({ webhook }, reply) =>
          reply.code(statusFor(webhook.payload)).send(),
        ),
      ),
  },
  Hono: {
    plain: () =>
      getRequestListener(new Hono().post('/hooks', async (c) => c.body(null, statusFor(await c.req.json()))).fetch),
    verified: (secret) =>
      getRequestListener(
        new Hono().post('/hooks', forHono({ secret }), (c) => c.body(null, statusFor(c.var.webhook.payload))).fetch,
      ),
  },
  Koa: {
    plain: () =>
      new Koa()
        .use(bodyParser())
        .use((ctx) => {
          ctx.status = statusFor(ctx.request.body);
        })
        .callback(),
    verified: (secret) =>
      new Koa()
        .use(forKoa({ secret }))
        .use((ctx) => {
          ctx.status = statusFor(ctx.state.webhook.payload);
        })
        .callback(),
  },
  'node:http': {
    plain: () => (req, res) => {
      const chunks: Buffer[] = [];
      req.on('data', (chunk) => chunks.push(chunk));
      req.on('end', () => res.writeHead(statusFor(JSON.parse(Buffer.concat(chunks).toString()))).end());
    },
    verified: (secret) => forNode({ secret }, handler),
  },
  'Web Request': {
    plain: () => getRequestListener(async (request) => new Response(null, { status: statusFor(await request.json()) })),
    verified: (secret) => getRequestListener(forWeb({ secret }, handler)),
  },
};
