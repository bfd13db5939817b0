import { Chips } from '../ui/page';

/** The types that an endpoint takes, in the words of its form. */
export function EventChoice({ events }: { events: string[] }) {
  return <Chips items={events.map((type) => (type === '*' ? 'All events' : type))} />;
}
