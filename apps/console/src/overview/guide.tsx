import type { ReactNode } from 'react';
import { LIVE_MS, useResource } from '../api/queries';
import { request, tenantPath } from '../api/request';
import type { Delivery, Endpoint, NewKey, Page } from '../api/types';
import { SendTest } from '../catalog/send-test';
import { DeliveryStatus } from '../deliveries/delivery-table';
import { EndpointLabel } from '../endpoints/endpoint-name';
import { UrlField } from '../endpoints/url-field';
import { revealKey } from '../keys/reveal-key';
import { useView, ViewContext } from '../shell/view';
import { TenantField } from '../tenants/tenant-field';
import { Form } from '../ui/form';
import { Icon } from '../ui/icon';
import { Card } from '../ui/page';
import { SendEvent } from './send-event';
import type { FirstRun } from './types';

/**
 * Whether the guide is finished. A delivered test is enough for a customer, but the operator must also send a real
 * event from a program.
 */
export const isFinished = ({ event, test }: FirstRun, isAdmin: boolean) =>
  event === 'delivered' || (!isAdmin && test === 'delivered');

/** Leads a new user to their first delivered event. The server's data decides which steps are ticked. */
export function Guide({ run, onClose }: { run: FirstRun; onClose(): void }) {
  const view = useView();
  const { tenant, endpointId, event } = run;
  const base = tenantPath(tenant);
  const { data: endpoint } = useResource<Endpoint>(
    endpointId && view.can('endpoints:read') ? `${base}/endpoints/${endpointId}` : null,
  );
  const isDone = isFinished(run, view.isAdmin);
  const close = (
    <button type="button" className="button" onClick={onClose}>
      Close the guide
    </button>
  );
  const endpointStep = (
    <Step title="Add an endpoint" isDone={endpointId !== null}>
      {tenant !== null && endpointId === null && <AddEndpoint />}
      {endpoint && (
        <a href={`#${base}/endpoints/${endpoint.id}`}>
          <EndpointLabel endpoint={endpoint} />
        </a>
      )}
      {view.isAdmin && tenant !== null && !isDone && <Localhost />}
    </Step>
  );
  return (
    <ViewContext value={{ ...view, tenant, base }}>
      <Card title={isDone ? 'Your first event was delivered' : 'Get started'} actions={isDone && close}>
        {view.isAdmin ? (
          <ol className="guide">
            <Step title="Name a tenant" isDone={tenant !== null}>
              {tenant === null ? <NameTenant /> : <p>{tenant}</p>}
            </Step>
            {endpointStep}
            <Step title="Send an event" isDone={event !== 'none'}>
              {endpoint && <SendEvent key={tenant} endpoint={endpoint} />}
            </Step>
            <Step title="See it delivered" isDone={isDone}>
              {event === 'sent' && <p>No endpoint took it. Send one of a type that the endpoint has chosen.</p>}
              {tenant !== null && (event === 'queued' || isDone) && <Latest />}
            </Step>
          </ol>
        ) : (
          <ol className="guide">
            {endpointStep}
            <Step title="Send a test" isDone={isDone}>
              {endpoint?.status === 'active' && view.can('endpoints:write') && !isDone && (
                <div className="row">
                  <SendTest endpoint={endpoint} />
                </div>
              )}
              {(run.test !== 'none' || isDone) && <Latest />}
            </Step>
          </ol>
        )}
      </Card>
    </ViewContext>
  );
}

function Step({ title, isDone, children }: { title: string; isDone: boolean; children: ReactNode }) {
  return (
    <li>
      <span className={isDone ? 'tick good' : 'tick'} role="img" aria-label={isDone ? 'Done' : 'To do'}>
        {isDone && <Icon name="check" />}
      </span>
      <div className="stack">
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}

function NameTenant() {
  const create = ({ tenant }: { tenant: string }) => request('PATCH', tenantPath(tenant.trim()), {});
  const hint = 'A tenant is one of your customers. Use your own id for them; letter case matters.';
  return (
    <Form submit="Add tenant" run={create}>
      <TenantField hint={hint} />
    </Form>
  );
}

function AddEndpoint() {
  const { base, can } = useView();
  if (!can('endpoints:write'))
    return <p className="muted">There is none yet, and your access does not let you add one.</p>;
  async function create(values: { url: string }) {
    const { key } = await request<{ key: NewKey }>('POST', `${base}/endpoints`, values);
    revealKey(key, 'Your receiver verifies each request with it.');
  }
  return (
    <Form submit="Add endpoint" run={create}>
      <UrlField label="Receiver’s URL" hint="It gets every event. You can narrow that later." />
    </Form>
  );
}

function Localhost() {
  const { data } = useResource<{ egress: { allowLoopback: boolean } }>('/report');
  return (
    <p className="muted">
      For a receiver on the server’s own machine, use <code>http://127.0.0.1:8787</code>, and run{' '}
      <code>hookseal listen --secret SECRET</code> there with the endpoint’s signing secret. It prints each event.{' '}
      {data && !data.egress.allowLoopback && (
        <>
          This server refuses localhost now. For development, restart it with <code>HOOKSEAL_ALLOW_LOOPBACK=true</code>,
          or set <code>egress.allowLoopback</code> in your own program.
        </>
      )}
    </p>
  );
}

function Latest() {
  const { base } = useView();
  const delivery = useResource<Page<Delivery>>(`${base}/deliveries?limit=1`, LIVE_MS).data?.items[0];
  return (
    delivery && (
      <div className="row" role="status">
        <DeliveryStatus delivery={delivery} />
        <a href={`#${base}/deliveries/${delivery.id}`}>Open the delivery</a>
      </div>
    )
  );
}
