import type { Socket } from 'node:net';
import { z } from 'zod';
import { callback } from '../model/fields.js';
import { type Describes, parse } from '../model/parse.js';
import { certificatesIn } from './pem.js';
import { parseRange } from './ranges.js';

/** Gives every address of a name. Answers that carry a `ttl`, in seconds, are cached. */
export type Resolver = (
  hostname: string,
  signal: AbortSignal,
) => Promise<readonly (string | { address: string; ttl: number })[]>;

/** Opens a TCP connection to an address that passed the policy (or to the proxy), and resolves once it is connected. */
export type Dialler = (target: { address: string; port: number; signal: AbortSignal }) => Promise<Socket>;

export interface EgressProfile {
  /** Private CIDR ranges to open. Metadata and link-local addresses stay closed. */
  ranges: readonly string[];
  /** Replaces `egress.ports` for this profile. */
  ports?: readonly number[];
  /** Allows `http:` URLs, to addresses in `ranges` only. Port 80 then joins the default ports. */
  allowHttp?: boolean;
}

export interface DnsOptions {
  /** How long a lookup may take. Default: 5. */
  timeoutSeconds?: number;
  /** The most addresses that a name may have. Default: 32. */
  maxAnswers?: number;
}

/** How sockets are kept for reuse. */
export interface ConnectionOptions {
  /** The most idle sockets. Default: 512. */
  maxIdle?: number;
  /** How long a socket may be idle. Default: 15. */
  idleSeconds?: number;
  /** How long a socket is reused for. Default: 120. */
  maxAgeSeconds?: number;
}

/** Where requests may go, and how they get there. By default: public addresses only, over HTTPS. */
export interface EgressOptions {
  /** For development: allows loopback, over HTTP or HTTPS, on any port. */
  allowLoopback?: boolean;
  /** Default: 443 and 8443. */
  ports?: readonly number[];
  /** Named sets of private ranges. An endpoint reaches them only if it is given the profile. */
  profiles?: Record<string, EgressProfile>;
  /** Refuses endpoints that have no CIDR allowlist. */
  requireAllowlist?: boolean;
  /** PEM certificates to trust beside Node's bundled roots. */
  ca?: string | Uint8Array | readonly (string | Uint8Array)[];
  /** An `http:` or `https:` proxy that tunnels every connection. Proxy environment variables are never read. */
  proxy?: string;
  /** Limits on looking up a host name. */
  dns?: DnsOptions;
  /** How long connections are kept for reuse, and how many. */
  connections?: ConnectionOptions;
  /** Replaces the built-in DNS lookup. The addresses that it gives must still pass the policy. */
  resolver?: Resolver;
  /** Replaces the built-in way to open a TCP connection. */
  dialler?: Dialler;
}

/** A string that `read` turns into a value, or else refuses by returning nothing or throwing. */
function readBy<T>(read: (text: string) => T | undefined, message: string) {
  return z.string().transform((text, context) => {
    try {
      const value = read(text);
      if (value !== undefined) return value;
    } catch {
      // The cause may quote the text, which can hold a password.
    }
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  });
}

function readCertificates(pem: string): string[] | undefined {
  // Parsed here because TLS skips what it cannot read, and every delivery would then fail.
  const certificates = certificatesIn(pem).map(String);
  return certificates.length > 0 ? certificates : undefined;
}

function readProxy(text: string) {
  const url = new URL(text.trim());
  if (!/^https?:$/.test(url.protocol) || url.pathname !== '/' || url.search || url.hash) return undefined;
  const credentials = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
  return {
    url: new URL(url.origin),
    authorization: credentials === ':' ? undefined : `Basic ${Buffer.from(credentials).toString('base64')}`,
  };
}

const ports = z.array(z.int().min(1).max(65_535)).min(1).max(1024);
const seconds = (max: number) => z.number().min(0.001).max(max);
const pemTexts = (value: NonNullable<EgressOptions['ca']>) =>
  [value].flat().map((pem) => (pem instanceof Uint8Array ? Buffer.from(pem).toString() : pem));

const profile = z.strictObject({
  ranges: z.array(readBy(parseRange, 'Expected a CIDR range such as 10.20.0.0/16')).min(1).max(256),
  ports: ports.optional(),
  allowHttp: z.boolean().default(false),
});

const schema = z.strictObject({
  allowLoopback: z.boolean().default(false),
  ports: ports.default([443, 8443]),
  profiles: z.record(z.string().regex(/^[\w.-]{1,64}$/), profile).default({}),
  requireAllowlist: z.boolean().default(false),
  ca: z
    .preprocess(pemTexts, z.array(readBy(readCertificates, 'Expected the text of PEM certificates, not a path')))
    .transform((bundles) => bundles.flat())
    .optional(),
  proxy: readBy(readProxy, 'Expected a URL such as http://user:password@proxy.example.com:3128').optional(),
  dns: z
    .strictObject({ timeoutSeconds: seconds(60).default(5), maxAnswers: z.int().min(1).max(1024).default(32) })
    .prefault({}),
  connections: z
    .strictObject({
      maxIdle: z.int().min(0).max(65_536).default(512),
      idleSeconds: seconds(600).default(15),
      maxAgeSeconds: seconds(3600).default(120),
    })
    .prefault({}),
  resolver: callback<Resolver>('async (hostname) => addresses').optional(),
  dialler: callback<Dialler>('async ({ address, port }) => socket').optional(),
});

true satisfies Describes<EgressOptions, typeof schema>;

export type EgressPolicy = z.output<typeof schema>;

export function readPolicy(options: EgressOptions | undefined): EgressPolicy {
  return parse(schema, options ?? {}, 'invalid_option', 'egress');
}
