import { Injectable } from '@nestjs/common';

@Injectable()
export class OrdersService {
  readonly paid: unknown[] = [];

  /** Your work. If it throws, the answer is a 500 and the sender tries again. */
  markPaid(order: unknown): void {
    this.paid.push(order);
  }
}
