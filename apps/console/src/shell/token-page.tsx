import { apiUrl } from '../api/request';
import type { Scope } from '../api/types';
import { SCOPE_WORDS } from '../tenants/scopes';
import { curlLine } from '../text/curl-line';
import { Code } from '../ui/code';
import { Card, PageHeader } from '../ui/page';
import { useView } from './view';

/** The first page of a token that is meant for a program, and can see neither endpoints nor deliveries. */
export function TokenPage() {
  const { base, can } = useView();
  const command = curlLine(apiUrl(`${base || '/tenants/TENANT'}/events`), { type: 'order.paid', data: {} });
  return (
    <>
      <PageHeader title="Your access" lead="To see endpoints or deliveries, ask for a portal link or another key." />
      <Card title="What you can do">
        <div className="stack padded">
          <ul>
            {Object.entries(SCOPE_WORDS).map(([scope, text]) => can(scope as Scope) && <li key={scope}>{text}</li>)}
          </ul>
          {can('events:write') && <Code label="Send an event" text={command} />}
        </div>
      </Card>
    </>
  );
}
