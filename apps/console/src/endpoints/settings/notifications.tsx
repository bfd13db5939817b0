import { invalid } from '../../api/errors';
import { Checkboxes } from '../../ui/fields';
import { useChoices } from '../choices';
import { EditButton, type EndpointProps } from '../edit-button';
import { Setting } from './setting';

const PREFIX = 'hookseal.';
const NOTICES = [
  ['hookseal.endpoint.failing', 'An endpoint is failing'],
  ['hookseal.endpoint.recovered', 'An endpoint has recovered'],
  ['hookseal.endpoint.disabled', 'An endpoint is disabled'],
  ['hookseal.delivery.dead_lettered', 'A delivery is given up'],
] as const;

/** `*` selects no notice. */
const noticesIn = (events: string[]) =>
  NOTICES.filter(([type]) =>
    events.some(
      (each) => each === type || (each.startsWith(PREFIX) && each.endsWith('.*') && type.startsWith(each.slice(0, -1))),
    ),
  );

function withNotices(events: string[], notices: string[]): string[] {
  if (String(noticesIn(events).map(([type]) => type)) === String(notices)) return events;
  const next = [...events.filter((each) => !each.startsWith(PREFIX)), ...notices];
  if (next.length === 0)
    throw invalid('events', 'This endpoint gets nothing else. Keep one, or choose other events first.');
  return next;
}

export function Notifications(props: EndpointProps) {
  const choices = useChoices();
  const chosen = noticesIn(props.endpoint.events);
  if (!choices) return null;
  if (!choices.notifications) return <Setting title="Notifications" value="Not switched on for this server" />;
  return (
    <Setting title="Notifications" value={chosen.map(([, label]) => label).join(' · ')}>
      <EditButton
        {...props}
        title="Edit notifications"
        initial={{ events: chosen.map(([type]) => type) }}
        run={async ({ events }: { events: string[] }, save, opened) =>
          save({ events: withNotices(opened.events, events) })
        }
      >
        <Checkboxes label="Send this endpoint a notice when" name="events" options={NOTICES} />
        <p className="muted">
          Notices are signed events about your other endpoints. Use an endpoint of its own, since one that is down
          cannot be told so.
          {props.endpoint.channels.length > 0 && ' This one gets none while it has channels.'}
        </p>
      </EditButton>
    </Setting>
  );
}
