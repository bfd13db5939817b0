import { newId } from './ids.js';

const TIME = { from: 'msg_'.length, digits: 12 };

/** Its time is the event's own, so whoever has just sent an event knows that time with no read. */
export const newEventId = (sentAt: number) =>
  `msg_${Math.trunc(sentAt).toString(16).padStart(TIME.digits, '0')}${newId('msg').slice(TIME.from + TIME.digits)}`;

export const sentAtOf = (id: string) => new Date(Number.parseInt(id.slice(TIME.from, TIME.from + TIME.digits), 16));
