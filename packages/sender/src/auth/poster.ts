import { randomUUID } from 'node:crypto';
import type { Context } from '../context.js';
import type { Posting, PostRequest, PostResult } from '../egress/egress.js';
import type { EndpointRow } from '../store/records/endpoints.js';
import { postWithToken } from './bearer.js';
import { openCredentials } from './credentials.js';
import { createGrant } from './grant.js';
import { Tokens } from './tokens.js';

/** Posts to one endpoint, with its credentials. It keeps the promises of `Egress.post()`. */
export type Post = (
  /**
   * `isWanted` is called after each wait for a token. If it returns false, nothing more is sent, and the result has
   * `isCalledOff`.
   */
  request: PostRequest & { isWanted?(): boolean },
  done: (result: PostResult & { isCalledOff?: true }) => void,
) => Posting;

const INPUTS = ['url', 'allowlist', 'profile', 'credentials'] as const;

/** Whether two revisions of an endpoint can use the same poster. */
export const postsAlike = (left: EndpointRow, right: EndpointRow) => INPUTS.every((name) => left[name] === right[name]);

/**
 * Makes an endpoint's poster. No other poster shares its token, or the sockets that use its certificate or trust its
 * authorities. Throws `key_unavailable` if the endpoint's credentials do not decrypt.
 */
export function posterFor({ egress, keyring, settings }: Context, row: EndpointRow): Post {
  const { oauth2, tls } = openCredentials(keyring, row);
  const identity = tls && { ...tls, id: randomUUID() };
  const posterTo = (url: string): Post => {
    const route = egress.route({
      url,
      allowlist: JSON.parse(row.allowlist),
      profile: row.profile ?? undefined,
      identity,
    });
    return (request, done) => egress.post(route, request, done);
  };
  const post = posterTo(row.url);
  if (!oauth2) return post;
  const tokens = new Tokens(createGrant(oauth2, posterTo(oauth2.tokenUrl), settings.userAgent), settings.now);
  return (request, done) => postWithToken(post, tokens, request, done);
}
