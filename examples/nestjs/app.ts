import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { WebhooksModule } from './webhooks.module.js';

/** A Nest app that is ready to listen. */
export async function createApp(): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(WebhooksModule, { rawBody: true, logger: ['error'] });
  // Not app.use(json({ limit })): that replaces Nest's parser with one that keeps no rawBody.
  app.useBodyParser('json', { limit: '5mb' });
  return app;
}
