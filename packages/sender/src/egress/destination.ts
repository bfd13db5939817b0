import { type AddressRules, refusalOf } from './address.js';
import type { EgressPolicy } from './options.js';
import { type Address, formatRange, parseAddress, parseRange, type Range } from './ranges.js';
import type { TlsIdentity } from './tls.js';
import { hostOf, portOf, Refusal, readUrl } from './url.js';

export interface Destination {
  url: string;
  /** CIDR ranges that every address of the host must be in. */
  allowlist?: string[];
  /** The name of one of the operator's profiles. */
  profile?: string;
  identity?: TlsIdentity;
}

/** A destination that passed every check that needs no DNS. */
export interface CheckedDestination {
  url: string;
  origin: string;
  host: string;
  port: number;
  path: string;
  allowlist?: string[];
  rules: AddressRules;
  /** Set for an IP literal and for localhost, which are never looked up. */
  addresses?: string[];
  identity?: TlsIdentity;
  /** Equal only for destinations with one origin, the same rules and the same identity, which may therefore share sockets. */
  poolKey: string;
}

const MAX_ALLOWLIST_ENTRIES = 256;
const LOCALHOST = /(?:^|\.)localhost$|^ip6-(?:localhost|loopback)$/;
const LOCALHOST_ADDRESSES = ['127.0.0.1', '::1'];
const INTERNAL_NAME = /^[^.]+$|\.(?:local|internal|test|example|invalid|localdomain)$|(?:^|\.)home\.arpa$/;

function readAllowlist(entries: string[], required: boolean): Range[] | undefined | Refusal {
  if (!Array.isArray(entries) || entries.length > MAX_ALLOWLIST_ENTRIES) {
    return new Refusal('allowlist', `The allowlist must be a list of at most ${MAX_ALLOWLIST_ENTRIES} CIDR ranges.`);
  }
  const ranges: Range[] = [];
  for (const [index, entry] of entries.entries()) {
    const range = typeof entry === 'string' ? parseRange(entry) : undefined;
    if (!range) {
      const message = `Entry ${index + 1} of the allowlist is not an IP address or a range such as 203.0.113.0/24.`;
      return new Refusal('allowlist', message);
    }
    ranges.push(range);
  }
  if (ranges.length > 0) return ranges;
  if (!required) return undefined;
  return new Refusal(
    'allowlist_required',
    "The operator requires an allowlist (egress.requireAllowlist). List the CIDR ranges of the endpoint's host.",
  );
}

/** The addresses that a host stands for without DNS, if it has any. */
function knownAddresses(host: string): Address[] {
  return (LOCALHOST.test(host) ? LOCALHOST_ADDRESSES : [host]).flatMap((text) => parseAddress(text) ?? []);
}

/** Judges a destination as far as is possible without DNS. The connector judges the addresses that it dials. */
export function readDestination(destination: Destination, policy: EgressPolicy): CheckedDestination | Refusal {
  const url = readUrl(destination.url);
  if (url instanceof Refusal) return url;

  const name = destination.profile ?? undefined;
  const profile = name !== undefined && Object.hasOwn(policy.profiles, name) ? policy.profiles[name] : undefined;
  if (name !== undefined && !profile) {
    return new Refusal('profile', "The endpoint's profile is not one that the operator defines in egress.profiles.");
  }
  const ranges = readAllowlist(destination.allowlist ?? [], policy.requireAllowlist);
  if (ranges instanceof Refusal) return ranges;

  const host = hostOf(url);
  const port = portOf(url);
  const plaintext = url.protocol === 'http:';
  const rules = { allowLoopback: policy.allowLoopback, opened: profile?.ranges, allowlist: ranges };

  const known = knownAddresses(host);
  const permitted = known.filter((address) => !refusalOf(address, rules));
  const [first] = known;
  if (first && permitted.length === 0) {
    return new Refusal('address', `The URL's host is ${refusalOf(first, rules)}.`, first.toString());
  }
  if (!first && !profile && INTERNAL_NAME.test(host)) {
    return new Refusal(
      'internal_name',
      "The URL's host is an internal or reserved name. Use a public name, or one of the operator's egress.profiles.",
    );
  }

  const development = policy.allowLoopback && first?.range() === 'loopback';
  const httpAllowed = profile?.allowHttp && !(first && refusalOf(first, { ...rules, allowlist: undefined, plaintext }));
  if (plaintext && !development && !httpAllowed) {
    return new Refusal(
      'scheme',
      'The URL must start with https://. Plain HTTP reaches only loopback (egress.allowLoopback) or the ranges of ' +
        'a profile with allowHttp (egress.profiles).',
    );
  }
  const ports = profile?.ports ?? (plaintext ? [80, ...policy.ports] : policy.ports);
  if (port === 0 || (!development && !ports.includes(port))) {
    const option = profile?.ports ? "the profile's ports in egress.profiles" : 'egress.ports';
    return new Refusal('port', `Port ${port} is not allowed. Use ${ports.join(', ')}, or have it added to ${option}.`);
  }

  const allowlist = ranges && [...new Set(ranges.map(formatRange))];
  return {
    url: url.href,
    origin: url.origin,
    host,
    port,
    path: url.pathname + url.search,
    allowlist,
    rules: { ...rules, plaintext },
    addresses: first && permitted.map(String),
    identity: destination.identity,
    poolKey: `${url.origin} ${name ?? ''} ${allowlist?.toSorted() ?? ''} ${destination.identity?.id ?? ''}`,
  };
}
