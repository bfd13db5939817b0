import { createSigner } from '@hookseal/protocol';
import { createReceiver } from '@hookseal/verifier';
import { standard } from '@hookseal/verifier/schemes';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import Database from 'better-sqlite3';

export const secret = `whsec_${Buffer.alloc(32, 1).toString('base64')}`;
export const otherSecret = `whsec_${Buffer.alloc(32, 2).toString('base64')}`;

export const withInbox = () => ({ inbox: sqliteInbox(new Database(':memory:')), source: 'billing' });

export async function signed({ id = 'msg_1', body = '{"type":"order.paid"}', scheme = standard, key = secret } = {}) {
  const bytes = Buffer.from(body);
  const signer = createSigner({ scheme, keys: [{ id: 'k1', secret: key }] });
  return { body: bytes, headers: await signer.sign({ id, type: 'order.paid', timestampMs: Date.now(), body: bytes }) };
}

/** Hooks that record what they hear. */
export function recording() {
  const outcomes = [];
  const problems = [];
  const hooks = { onOutcome: (outcome) => outcomes.push(outcome), onProblem: (problem) => problems.push(problem) };
  return { hooks, outcomes, problems, reasons: () => outcomes.map(({ reason }) => reason) };
}

/** A receiver, and a way to hand it signed events. */
export function receiving(options = {}) {
  const { hooks, ...heard } = recording();
  const receiver = createReceiver({ ...(options.resolve ? {} : { secret }), ...hooks, ...options });
  async function send(handler, { request, ...event } = {}) {
    const { headers, body } = await signed({ scheme: options.scheme, ...event });
    return receiver.receive({ request, headers, readBody: () => body }, handler);
  }
  return { send, ...heard };
}

/** A promise that the test resolves. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
