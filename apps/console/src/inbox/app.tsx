import { useResource } from '../api/queries';
import { useToken } from '../api/token';
import { Brand, Main } from '../shell/frame';
import { useRoute } from '../shell/route';
import { SignIn } from '../shell/sign-in';
import { Icon } from '../ui/icon';
import { Toasts } from '../ui/toasts';
import { EventPage } from './event-page';
import { EventsPage } from './events-page';

const REFUSAL = 'That link is not from this run of hookseal inbox ui. Each run prints a new one.';

export function App() {
  const { token, refused } = useToken();
  const { path, params } = useRoute();
  const database = useResource<{ database: string }>(token && '/session').data?.database;
  if (!token) return <SignIn hint="Paste the link that hookseal inbox ui printed." refusal={refused && REFUSAL} />;
  const { source, identity } = params;
  const event = path === '/event' && source && identity ? { source, identity } : undefined;
  return (
    <>
      <header className="top-bar">
        <Brand />
        {database && (
          <div className="tenant" title={database}>
            <Icon name="inbox" />
            <span className="clip">{database}</span>
          </div>
        )}
      </header>
      <Main key={JSON.stringify(event ?? null)}>{event ? <EventPage {...event} /> : <EventsPage />}</Main>
      <Toasts />
    </>
  );
}
