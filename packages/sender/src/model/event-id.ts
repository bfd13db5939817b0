import { newId } from './ids.js';

const TIME = { from: 'msg_'.length, digits: 12 };

/** The id holds the event's time, so whoever has just sent an event knows that time without reading the store. */
export const newEventId = (sentAt: number) =>
  `msg_${Math.trunc(sentAt).toString(16).padStart(TIME.digits, '0')}${newId('msg').slice(TIME.from + TIME.digits)}`;

export const sentAtOf = (id: string) => new Date(Number.parseInt(id.slice(TIME.from, TIME.from + TIME.digits), 16));
