import { invalid } from '../../api/errors';
import { ALL, entryFor, isNotification } from '../../catalog/type-names';
import { useNotifications } from '../../catalog/types';
import { useTenantFacts } from '../../shell/view';
import { Checkboxes } from '../../ui/fields';
import { Chips } from '../../ui/page';
import { EditButton, type EndpointProps } from '../edit-button';
import { Setting } from './setting';

/** Chooses the notifications that an endpoint gets. It is not shown if the sender has notifications turned off. */
export function Notifications(props: EndpointProps) {
  const offered = useNotifications();
  const isOfOperator = useTenantFacts()?.isOperatorTenant;
  const chosenIn = (events: string[]) => offered.map(({ type }) => type).filter((type) => entryFor(events, type));
  const chosen = chosenIn(props.endpoint.events);

  function withNotices(events: string[], notices: string[]): string[] {
    if (String(chosenIn(events)) === String(notices)) return events;
    const next = [...events.filter((each) => !isNotification(each)), ...notices];
    if (next.length === 0)
      throw invalid('events', 'This endpoint gets nothing else. Keep one, or choose other events first.');
    return next;
  }

  if (offered.length === 0) return null;
  if (isOfOperator && props.endpoint.events.includes(ALL))
    return <Setting title="Notifications" value="All of them, about every tenant, as part of “All events”" />;
  return (
    <Setting title="Notifications" value={chosen.length > 0 && <Chips items={chosen} />}>
      <EditButton
        {...props}
        title="Edit notifications"
        initial={{ events: chosen }}
        run={async ({ events }: { events: string[] }, save, opened) =>
          save({ events: withNotices(opened.events, events) })
        }
      >
        <Checkboxes
          label="Notices for this endpoint"
          name="events"
          options={offered.map(({ type, description }) => [type, description])}
        />
        <p className="muted">
          They are signed events about {isOfOperator ? 'every tenant’s' : 'your other'} endpoints. Use an endpoint of
          its own, since one that is down cannot be told so.
          {props.endpoint.channels.length > 0 && ' This one gets none while it has channels.'}
        </p>
      </EditButton>
    </Setting>
  );
}
