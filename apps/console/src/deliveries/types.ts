import type * as sender from '@hookseal/sender';
import type { Delivery, Wire } from '../api/types';

export type Waiting = Wire<NonNullable<sender.Delivery['waiting']>>;

/** `Wire` does not reach into an object's members. */
export const waitingOf = ({ waiting }: Delivery) => waiting as Waiting | null;
