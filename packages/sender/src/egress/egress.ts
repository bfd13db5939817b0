import type { AttemptResult } from '../model/attempt.js';
import { SenderError } from '../model/errors.js';
import { createConnector } from './connector.js';
import { type CheckedDestination, type Destination, readDestination } from './destination.js';
import { Exchange, type PostRequest, type PostResult, type Transport } from './exchange.js';
import { Failure } from './failure.js';
import { LenientUrls } from './lenient-urls.js';
import { Lookup, type LookupHooks } from './lookup.js';
import { type EgressOptions, type EgressPolicy, readPolicy } from './options.js';
import { Pool } from './pool.js';
import { formatRange } from './ranges.js';
import { MIN_TLS_VERSION } from './tls.js';
import { Refusal } from './url.js';

export type { Destination, EgressOptions, PostRequest, PostResult };

/** A destination as one egress judged it. Keep it for as long as the destination is unchanged. */
export type Route = CheckedDestination | Refusal;

/** A request that is under way. */
export interface Posting {
  /**
   * Ends it now, with `aborted` if no status has arrived. A status that has arrived stands. Once the request has ended,
   * this does nothing.
   */
  abort(): void;
}

const ALREADY_ENDED: Posting = { abort() {} };

export interface Egress {
  /** For registration: pure, no DNS. Gives the normalised destination, or throws `url_refused` with the rule. */
  check(destination: Destination): { url: string; host: string; allowlist?: string[] };
  /** Never throws. A destination that the policy refuses gives a route whose posts end in `egress_refused`. */
  route(destination: Destination): Route;
  /**
   * One POST under one deadline. Never throws and never follows a redirect. `done` is called exactly once, and never
   * from within `post()`, `abort()` or `close()`. It must not throw.
   */
  post(route: Route, request: PostRequest, done: (result: PostResult) => void): Posting;
  /** Ends every request that awaits its status with `aborted`, and closes all sockets. The egress stays usable. */
  close(): Promise<void>;
  /** The policy in force, without credentials. */
  describe(): object;
}

function describePolicy(policy: EgressPolicy): object {
  const { allowLoopback, ports, requireAllowlist, dns, connections } = policy;
  const profiles = Object.entries(policy.profiles).map(([name, profile]) => [
    name,
    { ...profile, ranges: profile.ranges.map(formatRange) },
  ]);
  return structuredClone({
    allowLoopback,
    ports,
    requireAllowlist,
    profiles: Object.fromEntries(profiles),
    proxy: policy.proxy?.url.origin ?? null,
    tls: { minVersion: MIN_TLS_VERSION, privateAuthorities: policy.ca?.length ?? 0 },
    dns,
    connections,
    resolver: policy.resolver ? 'custom' : 'system',
    dialler: policy.dialler ? 'custom' : 'system',
  });
}

/** The sender's only way to the network. Throws `invalid_option` for options that it does not understand. */
export function createEgress(options: EgressOptions | undefined, hooks: LookupHooks = {}): Egress {
  const policy = readPolicy(options);
  const lookup = new Lookup(policy, hooks);
  const transport: Transport = {
    connect: createConnector(policy, lookup),
    pool: new Pool(policy.connections),
    lenientUrls: new LenientUrls(),
    inFlight: new Set(),
  };

  return {
    check(destination) {
      const route = readDestination(destination, policy);
      if (route instanceof Refusal) throw new SenderError('url_refused', route.message, { rule: route.rule });
      const { url, host, allowlist } = route;
      return allowlist ? { url, host, allowlist } : { url, host };
    },

    route: (destination) => readDestination(destination, policy),

    post(route, request, done) {
      if (route instanceof Refusal) {
        const error = { code: 'egress_refused', message: route.message } as const;
        process.nextTick(done, { error, remoteAddress: route.address, durationMs: 0 } satisfies AttemptResult);
        return ALREADY_ENDED;
      }
      const exchange = new Exchange(transport, route, request, done);
      exchange.start();
      return exchange;
    },

    close() {
      const failure = new Failure('aborted', 'The sender stopped before a response arrived.');
      for (const exchange of transport.inFlight) exchange.cut(failure);
      lookup.cancelAll();
      return transport.pool.close();
    },

    describe: () => describePolicy(policy),
  };
}
