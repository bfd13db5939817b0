import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createSender } from '@hookseal/sender';

const tenant = 'acme';
const ANSWERS = { succeeded: 200, dead: 400, retrying: 500 };

/** Leaves an endpoint and a delivery in each state, and calls `freeze(sinkUrl)` while a request is in flight. */
export async function fillSender(store, masterKeys, freeze) {
  const sink = createServer(async (req, res) => {
    const { data } = await json(req);
    if (data.name === 'inFlight') sink.emit('holding');
    else res.writeHead(ANSWERS[data.name]).end();
  });
  await once(sink.listen(0, '127.0.0.1'), 'listening');
  const sinkUrl = `http://127.0.0.1:${sink.address().port}`;
  const sender = createSender({ store, masterKeys, egress: { allowLoopback: true }, timeoutSeconds: 60 });

  const [endpoints, secrets, events] = [{}, {}, {}];
  async function create(name, filter, settings = {}) {
    const created = await sender.endpoints.create({ tenant, url: `${sinkUrl}/${name}`, events: [filter], ...settings });
    [endpoints[name], secrets[name]] = [created.endpoint.id, created.key.secret];
    return { tenant, id: created.endpoint.id };
  }
  async function send(name, type, more = {}) {
    const content = more.body ? {} : { data: { name, note: 'café ✓' } };
    events[name] = (await sender.send({ tenant, type, ...content, ...more })).id;
  }

  const { id: endpointId } = await create('active', 'order.*', {
    headers: { 'x-shop-token': 'sealed header' },
    retry: { delaysSeconds: [600, 600], clientErrorsAreFinal: true },
    rateLimit: { limit: 100, windowSeconds: 60 },
    // So that the request in flight keeps the last event waiting.
    maxConcurrency: 1,
  });
  secrets.retiring = secrets.active;
  secrets.active = (await sender.keys.rotate({ tenant, endpointId })).secret;
  secrets.prepared = (await sender.keys.prepare({ tenant, endpointId })).secret;

  await sender.endpoints.pause(await create('paused', 'invoice.*', { algorithm: 'ed25519' }));
  await send('held', 'invoice.issued', { body: Uint8Array.of(0, 255, 13, 10), contentType: 'application/pdf' });

  const disabled = await create('disabled', 'refund.*');
  await send('withdrawn', 'refund.issued');
  await sender.endpoints.disable(disabled);
  await send('missed', 'refund.issued');

  const deleted = await create('deleted', 'user.*');
  await send('cancelled', 'user.created');
  await sender.endpoints.delete(deleted);

  await send('succeeded', 'order.paid', { idempotencyKey: 'order-1' });
  await send('dead', 'order.paid');
  await send('retrying', 'order.paid', { orderingKey: 'order-2' });
  await send('parked', 'order.paid', { orderingKey: 'order-2' });
  await send('inFlight', 'order.paid');
  await send('pending', 'order.paid');
  await Promise.all([once(sink, 'holding'), sender.start()]);

  await freeze(sinkUrl);
  await sender.close({ graceSeconds: 0 });
  sink.close().closeAllConnections();
  return { endpoints, secrets, events };
}
