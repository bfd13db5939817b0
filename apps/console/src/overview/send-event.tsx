import { useState } from 'react';
import { apiUrl, request } from '../api/request';
import type { Endpoint } from '../api/types';
import { useCatalog } from '../catalog/types';
import { useView } from '../shell/view';
import { curlLine, KEY_VARIABLE } from '../text/curl-line';
import { ActionButton } from '../ui/actions';
import { Code } from '../ui/code';
import { firstEventFor } from './first-event';

const KEY = { name: 'First event', scopes: ['events:write'] };

/** Shows a curl command that sends an event. The command never holds the viewer's own token. */
export function SendEvent({ endpoint }: { endpoint: Endpoint }) {
  const { base } = useView();
  const [token, setToken] = useState<string>();
  const types = useCatalog().data?.items;
  if (!types) return null;
  const { event, isGuess } = firstEventFor(endpoint, types);
  const makeKey = async () => setToken((await request<{ token: string }>('POST', `${base}/api-keys`, KEY)).token);
  return (
    <>
      {token ? (
        <p className="muted">
          Paste this into a terminal. Its key can only send this tenant’s events, and is not shown again once you leave
          this page. You can revoke it under <a href={`#${base}/access`}>Access</a>.
        </p>
      ) : (
        <div className="row">
          <ActionButton label="Make a send-only key" look="primary" run={makeKey} done="The key is in the command." />
          <span className="muted">
            It is put into the command. Or set <code>{KEY_VARIABLE}</code> to a key that you have.
          </span>
        </div>
      )}
      <Code label="Command" text={curlLine(apiUrl(`${base}/events`), event, { token })} />
      {isGuess && <small>The catalog has no example of {event.type}, so this data is made up from its schema.</small>}
    </>
  );
}
