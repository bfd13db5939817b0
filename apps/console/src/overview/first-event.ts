import type { Endpoint } from '../api/types';
import { ALL, entryFor, isNotification } from '../catalog/type-names';
import type { EventType } from '../catalog/types';
import { sampleOf } from './sample';

const USUAL = { type: 'order.created', data: { id: 42 } };

/**
 * Makes an event that the catalog accepts and the endpoint takes. `isGuess` is true if its data had to be made up from
 * a schema.
 */
export function firstEventFor({ events, channels }: Pick<Endpoint, 'events' | 'channels'>, catalog: EventType[]) {
  const isGuess = ({ examples, schema }: EventType) => examples.length === 0 && schema !== null;
  const drawbacks = (entry: EventType) =>
    2 * Number(isGuess(entry)) + Number(entry.deprecated || entry.hidden === true);
  const [entry] = catalog.filter(({ type }) => entryFor(events, type)).sort((a, b) => drawbacks(a) - drawbacks(b));
  const routing = channels.length > 0 && { channels: channels.slice(0, 1) };
  if (entry) {
    const data = entry.examples.length > 0 ? entry.examples[0] : entry.schema ? sampleOf(entry.schema) : USUAL.data;
    return { event: { type: entry.type, data, ...routing }, isGuess: isGuess(entry) };
  }
  const filter = events.find((each) => !isNotification(each)) ?? ALL;
  const type = filter === ALL ? USUAL.type : filter.replace(/\*$/, 'created');
  return { event: { ...USUAL, type, ...routing }, isGuess: false };
}
