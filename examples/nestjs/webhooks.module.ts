import { verifyWebhook } from '@hookseal/middleware/express';
import { Dependencies, type MiddlewareConsumer, Module, type NestModule, RequestMethod } from '@nestjs/common';
import { OrdersService } from './orders.service.js';

/** Takes webhooks at `POST /webhooks`. With `emitDecoratorMetadata`, Nest needs no `@Dependencies`. */
@Module({ providers: [OrdersService] })
@Dependencies(OrdersService)
export class WebhooksModule implements NestModule {
  constructor(private readonly orders: OrdersService) {}

  configure(consumer: MiddlewareConsumer): void {
    const route = verifyWebhook(
      { secret: process.env.WEBHOOK_SECRET },
      { 'order.paid': (webhook) => this.orders.markPaid(webhook.payload) },
    );
    consumer.apply(route).forRoutes({ path: 'webhooks', method: RequestMethod.POST });
  }
}
