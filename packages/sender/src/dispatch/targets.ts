import type { Signer } from '@hookseal/protocol';
import { type Post, posterFor, postsAlike } from '../auth/poster.js';
import type { Context } from '../context.js';
import { headersFor, signerFor } from '../keys/open-endpoint.js';
import type { EndpointRateLimit, RetryPolicy } from '../model/fields.js';
import { hideUrlSecrets, secretsInUrl } from '../model/shown-url.js';
import type { Habit } from '../policy/seat.js';
import { toEndpoint } from '../store/records/endpoints.js';
import type { EndpointWithKeys } from '../store/records/keys.js';
import { type Render, rendererFor } from '../transform/renderer.js';

const MAX_CACHED = 20_000;

/** An endpoint, made ready to send to. */
export interface Target {
  source: EndpointWithKeys;
  /** When one of its keys stops signing. */
  staleAt: number;
  url: string;
  /** As the log shows it. */
  shownUrl: string;
  /** The secrets that `shownUrl` hides. */
  urlSecrets: string[];
  /** Whether `post` adds an OAuth2 token. */
  hasToken: boolean;
  /** Absent if its events go as they are stored. */
  render: Render | undefined;
  /** Posts a request to the endpoint. It is set whenever `signer` is. */
  post: Post | undefined;
  retry: RetryPolicy;
  rateLimit: EndpointRateLimit | undefined;
  /** All the request's headers but the signature's. It is set whenever `signer` is. */
  headers: Record<string, string>;
  /** Absent if a key would not decrypt: then nothing is sent. */
  signer: Signer | undefined;
}

/** Caches each endpoint's decrypted keys, parsed URL and habit, so that they last from one lease of it to the next. */
export class Targets {
  readonly #context: Context;
  readonly #targets = new Map<number, Target>();
  readonly #habits = new Map<number, Habit>();

  constructor(context: Context) {
    this.#context = context;
  }

  targetOf(source: EndpointWithKeys, now: number): Target {
    const { seq, revision } = source.row;
    const known = this.#targets.get(seq);
    const isCurrent = known?.signer && known.source.row.revision === revision && known.staleAt > now;
    // An endpoint's health can change without a new revision, so the row itself is never taken from the cache.
    return remember(this.#targets, seq, isCurrent ? { ...known, source } : this.#prepare(source, now, known));
  }

  habitOf(endpoint: number): Habit {
    return remember(this.#habits, endpoint, this.#habits.get(endpoint) ?? { usualMs: undefined, silent: false });
  }

  #prepare(source: EndpointWithKeys, now: number, known: Target | undefined): Target {
    const { settings, signals, metrics } = this.#context;
    const { row, keys } = source;
    const { tenant, url, transform, retry, rateLimit, oauth2 } = toEndpoint(row, now);
    const target: Target = {
      source,
      staleAt: Math.min(...keys.map(({ retire_at }) => (retire_at !== null && retire_at > now ? retire_at : Infinity))),
      url,
      shownUrl: hideUrlSecrets(url),
      urlSecrets: secretsInUrl(url),
      hasToken: oauth2 !== null,
      render: transform === null ? undefined : rendererFor(this.#context, tenant, transform),
      post: undefined,
      retry: { ...settings.retry, ...retry },
      rateLimit: rateLimit ?? settings.rateLimits.endpoint,
      headers: {},
      signer: undefined,
    };
    // An endpoint with no keys has been deleted.
    if (keys.length === 0) return target;
    try {
      target.headers = headersFor(this.#context, row);
      // A poster holds the endpoint's token and identifies its sockets. It is reused, so a pause or a new signing key
      // loses neither.
      target.post = known?.post && postsAlike(known.source.row, row) ? known.post : posterFor(this.#context, row);
      target.signer = signerFor(this.#context, source, now);
    } catch (error) {
      metrics?.unsealFailed();
      signals.report(error);
    }
    return target;
  }
}

/** Sets a value, and forgets the one that was used longest ago if there are too many. */
function remember<Value>(cache: Map<number, Value>, endpoint: number, value: Value): Value {
  cache.delete(endpoint);
  cache.set(endpoint, value);
  if (cache.size > MAX_CACHED) cache.delete(cache.keys().next().value as number);
  return value;
}
