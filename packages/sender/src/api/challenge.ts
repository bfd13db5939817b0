import { createHash, randomBytes } from 'node:crypto';
import { posterFor } from '../auth/poster.js';
import type { Context } from '../context.js';
import { headersFor, signerFor } from '../keys/open-endpoint.js';
import type { AttemptErrorCode, AttemptResult } from '../model/attempt.js';
import { hasCode, SenderError } from '../model/errors.js';
import { newId } from '../model/ids.js';
import { requireUnsuspended, suspensionOf } from '../policy/holds.js';
import { windowOf } from '../policy/rate-window.js';
import { changeEndpoint, type EndpointChange, type EndpointRow, findEndpoint } from '../store/records/endpoints.js';
import { type EndpointWithKeys, endpointsWithKeys } from '../store/records/keys.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';

const TYPE = 'hookseal.challenge';
const PER_ENDPOINT = { limit: 5, windowSeconds: 60 };
const PER_TENANT = { limit: 30, windowSeconds: 60 };
/** Kept short, because the caller of the API waits for the challenge's answer. */
const MAX_TIMEOUT_SECONDS = 10;

/** A name that does not resolve gets the same message as one with an internal address, so that no tenant learns which internal names exist. */
const UNREACHABLE = 'The host could not be reached. It needs a permitted address, and an open port.';
const FAILURES: Partial<Record<AttemptErrorCode, string>> = {
  tls_failed:
    'The TLS handshake failed. The host needs a current certificate for its name, from a public authority or from tls.ca. ' +
    'If it asks for a client certificate, give the endpoint tls.cert and tls.key.',
  timeout: 'There was no answer in time.',
  connection_lost: 'The connection closed before an answer arrived.',
  invalid_response: 'The answer was not HTTP.',
  token_failed: 'No OAuth2 token could be had. Check the oauth2 setting.',
  aborted: 'The sender stopped before an answer arrived.',
};

/**
 * Returns why an answer fails the challenge, or null if it passes. The reason never quotes the body, since the server
 * may be someone else's.
 */
function judge({ status, error, excerpt }: AttemptResult, challenge: string): string | null {
  if (status === undefined) return (error && FAILURES[error.code]) ?? UNREACHABLE;
  if (status < 200 || status > 299) {
    return `The URL answered ${status}. Give the receiver the endpoint's secret, and have it answer the challenge.`;
  }
  // The expected answer appears nowhere in the request, so a server that merely echoes requests cannot pass.
  if (excerpt?.trim().toLowerCase() === createHash('sha256').update(challenge).digest('hex')) return null;
  return `The URL answered ${status}, but its body was not the SHA-256 of the challenge, in hex.`;
}

async function takePermit({ limiter }: Context, { id, tenant }: EndpointRow): Promise<void> {
  const windows = [windowOf(`challenge ${id}`, PER_ENDPOINT), windowOf(`challenges ${tenant}`, PER_TENANT)];
  const { refusal, at } = await limiter.take({ tenant, windows, count: 1 });
  if (!refusal) return;
  throw new SenderError(
    'quota_exceeded',
    `An endpoint can be challenged ${PER_ENDPOINT.limit} times a minute, and a tenant's ${PER_TENANT.limit} times. Verify it later.`,
    { retryAfterSeconds: Math.max(1, Math.ceil((refusal.retryAt - at) / 1000)) },
  );
}

/** Signed and posted as a delivery is: through the egress guard, with the endpoint's headers and credentials. */
async function ask(context: Context, source: EndpointWithKeys): Promise<string | null> {
  const { settings } = context;
  const { row } = source;
  const timestampMs = settings.now();
  const [signer, post, headers] = [
    signerFor(context, source, timestampMs),
    posterFor(context, row),
    headersFor(context, row),
  ];
  const challenge = randomBytes(16).toString('hex');
  // No event's envelope has a member `challenge`, so a receiver cannot mistake an event for a challenge.
  const body = Buffer.from(JSON.stringify({ type: TYPE, challenge }));
  const signed = await signer.sign({ id: newId('msg'), type: TYPE, timestampMs, body, url: row.url, method: 'POST' });
  const timeoutMs = Math.min(settings.timeoutSeconds, MAX_TIMEOUT_SECONDS) * 1000;
  const request = { headers: { ...signed, ...headers }, body, timeoutMs };
  return judge(await new Promise<AttemptResult>((resolve) => post(request, resolve)), challenge);
}

/**
 * Stores the result of challenging `about.url`, unless the endpoint has a different URL by now or no longer waits for a
 * challenge.
 */
export async function recordVerdict(
  context: Context,
  about: EndpointRow,
  verdict: EndpointChange,
): Promise<EndpointRow> {
  const row = await writeEndpoints(context.store.database, function* (sql) {
    const row = yield* findEndpoint(sql, about);
    const applies = row.url === about.url && row.verification === 'pending' && row.status !== 'deleted';
    return applies ? yield* changeEndpoint(sql, row, verdict, context.settings.now()) : row;
  });
  context.link.changed(row.seq);
  return row;
}

/** Challenges an endpoint's URL if that has yet to pass, and gives the endpoint with the result. */
export async function challenge(context: Context, found: EndpointRow): Promise<EndpointRow> {
  if (found.verification !== 'pending') return found;
  requireUnsuspended(found);
  await takePermit(context, found);
  const [source] = await context.store.database.read((sql) => endpointsWithKeys(sql, [found.seq]));
  if (!source || source.row.status === 'deleted') return source?.row ?? found;
  const error = await ask(context, source);
  return recordVerdict(context, source.row, { verification: error ? 'pending' : 'passed', verification_error: error });
}

/** Never rejects: the URL is saved by now, and its caller must still be shown a new secret. */
export async function challengeNewUrl(context: Context, row: EndpointRow): Promise<EndpointRow> {
  if (suspensionOf(row)) return row;
  try {
    return await challenge(context, row);
  } catch (error) {
    const isLimited = hasCode(error, 'quota_exceeded');
    if (!isLimited) context.signals.report(error);
    const verdict = {
      verification_error: isLimited ? error.message : 'The challenge could not be made. Verify it again.',
    };
    return recordVerdict(context, row, verdict).catch(() => ({ ...row, ...verdict }));
  }
}
