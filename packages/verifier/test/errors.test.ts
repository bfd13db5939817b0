import { queryIn } from '@hookseal/protocol';
import {
  createReceiver,
  createVerifier,
  HandlerError,
  HooksealError,
  InboxError,
  ReceiverError,
  TransactionError,
  UnusableTransaction,
  WebhookError,
} from '@hookseal/verifier';
import { createPullReader, PullError } from '@hookseal/verifier/pull';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import { signRequest } from '@hookseal/verifier/testing';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { secret } from './receiver/receiving.js';

/** Rejects with the error that a receiver reports for one signed request. */
async function receive(options, handler) {
  const problems = [];
  const { headers, body } = await signRequest({ secret });
  const receiver = createReceiver({ secret, onProblem: (problem) => problems.push(problem), ...options });
  await receiver.receive({ request: undefined, headers, readBody: () => Buffer.from(body) }, handler);
  throw problems[0]?.error;
}

const inboxOn = (db) => ({ inbox: sqliteInbox(db), source: 'billing' });

function receiveOnClosedDatabase() {
  const db = new Database(':memory:');
  const options = inboxOn(db);
  db.close();
  return receive(options, () => {});
}

async function pullFrom(listener) {
  const { origin } = new URL((await listen(listener)).url);
  await createPullReader({ from: { url: `${origin}/pull`, token: 'key' } }).check();
}

test.each([
  ['missing_header', WebhookError, () => createVerifier({ secret }).verify({ body: '', headers: {} })],
  ['body_too_large', ReceiverError, () => receive({ maxBodyBytes: 1 }, () => {})],
  ['handler_failed', HandlerError, () => receive({}, () => Promise.reject('no'))],
  ['inbox_unavailable', InboxError, receiveOnClosedDatabase],
  [
    'transaction_misused',
    TransactionError,
    () => receive(inboxOn(new Database(':memory:')), (_, { tx }) => tx(async () => {})),
  ],
  ['unusable_transaction', UnusableTransaction, async () => queryIn({}, 'postgres')],
  ['pull_refused', PullError, () => pullFrom((_, response) => response.writeHead(401).end())],
  ['pull_unreachable', PullError, () => pullFrom((request) => request.socket.destroy())],
])('%s is the code of a HooksealError of an exported class', async (code, kind, cause) => {
  const error = await cause().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HooksealError);
  expect(error).toBeInstanceOf(kind);
  expect([error.name, error.code]).toEqual([kind.name, code]);
});
