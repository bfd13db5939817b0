import type { Posting } from '../egress/egress.js';
import type { OAuth2Client } from './credentials.js';
import type { Post } from './poster.js';
import { type Denied, type Granted, readTokenResponse } from './token-response.js';

/** Asks for one token. `done` is called exactly once, and never from within the call or `abort()`. */
export type Grant = (timeoutMs: number, done: (outcome: Granted | Denied) => void) => Posting;

/** One way for an OAuth2 client to authenticate itself to the token server. */
interface Form {
  headers: Record<string, string>;
  body: Buffer;
}

/** How servers answer a client that they do not recognise. Some put an error in a 200. */
const REFUSALS = new Set([200, 400, 401, 403, 422]);
/**
 * Servers also give these codes for a form of authentication that they do not support, so any other code is more
 * informative. The vaguest is first.
 */
const VAGUE_CODES = [undefined, 'invalid_request', 'invalid_client'];

const weightOf = ({ code }: Denied) => (VAGUE_CODES.includes(code) ? VAGUE_CODES.indexOf(code) : VAGUE_CODES.length);

function formsOf({ clientId, clientSecret, scope }: OAuth2Client, userAgent: string): Form[] {
  const form = (headers: Record<string, string>, fields: Record<string, string>): Form => ({
    headers: {
      'content-type': 'application/x-www-form-urlencoded',
      accept: 'application/json',
      'user-agent': userAgent,
      ...headers,
    },
    body: Buffer.from(
      String(new URLSearchParams({ grant_type: 'client_credentials', ...(scope && { scope }), ...fields })),
    ),
  });
  const basic = (pair: string) => form({ authorization: `Basic ${Buffer.from(pair).toString('base64')}` }, {});
  // RFC 6749 says to percent-encode the client's id and secret inside Basic. Some servers never decode them, and some
  // read only the body.
  const encoded = `${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`;
  const plain = `${clientId}:${clientSecret}`;
  const forms = [basic(encoded), form({}, { client_id: clientId, client_secret: clientSecret })];
  return plain === encoded ? forms : [...forms, basic(plain)];
}

/** The client credentials grant. It tries each form of client authentication, starting with the one that last worked. */
export function createGrant(client: OAuth2Client, post: Post, userAgent: string): Grant {
  let forms = formsOf(client, userAgent);

  return (timeoutMs, done) => {
    const startedAtMs = performance.now();
    let posting: Posting;
    let isAborted = false;

    const ask = (form: Form, others: Form[], earlier?: Denied) => {
      posting = post({ ...form, timeoutMs, startedAtMs, wantsBody: true }, (result) => {
        const outcome = readTokenResponse(result, client.clientSecret);
        if ('token' in outcome) {
          forms = [form, ...forms.filter((other) => other !== form)];
          return done(outcome);
        }
        if (!REFUSALS.has(result.status ?? 0) || outcome.code === 'invalid_scope') return done(outcome);
        const denied = earlier && weightOf(earlier) >= weightOf(outcome) ? earlier : outcome;
        const [next, ...rest] = others;
        return next && !isAborted ? ask(next, rest, denied) : done(denied);
      });
    };
    ask(forms[0] as Form, forms.slice(1));

    return {
      abort() {
        isAborted = true;
        posting.abort();
      },
    };
  };
}
