import ipaddr from 'ipaddr.js';
import { type Address, inRanges, parseAddress, type Range } from './ranges.js';

export type AddressVerdict = { allowed: true } | { allowed: false; reason: string };

/** What one destination may reach. */
export interface AddressRules {
  allowLoopback?: boolean;
  /** The private ranges of an operator's profile. */
  opened?: readonly Range[];
  /** The tenant's allowlist, which only narrows. */
  allowlist?: readonly Range[];
  /** The URL is plain HTTP, which never goes to a public address. */
  plaintext?: boolean;
}

const METADATA = [
  '169.254.169.254/32', // most clouds; the rest of link-local is closed too
  '168.63.129.16/32', // Azure, in public space
  '100.100.100.200/32', // Alibaba Cloud
  '192.0.0.192/32', // Oracle Cloud
  'fd00:c1::a9fe:a9fe/128', // Oracle Cloud
  'fd00:ec2::/32', // AWS
  'fd20:ce::254/128', // Google Cloud
  'fd00:a9fe:a9fe::1/128', // Akamai
  'fd00:42::42/128', // Scaleway
].map((range) => ipaddr.parseCIDR(range));

const GLOBAL_IPV6 = [ipaddr.parseCIDR('2000::/3')];

const KINDS = {
  metadata: 'a cloud metadata address',
  loopback: 'a loopback address',
  private: 'a private address',
  reserved: 'a reserved address',
  linkLocal: 'a link-local address',
  embedded: 'an IPv6 address that embeds an IPv4 address',
  notAHost: 'not the address of a single host',
  unassigned: 'outside the global IPv6 range',
};
type Kind = keyof typeof KINDS | 'public';

const OPENABLE: readonly Kind[] = ['loopback', 'private', 'reserved'];

function kindOf(address: Address): Kind {
  if (inRanges(address, METADATA)) return 'metadata';
  const range = address.range();
  switch (range) {
    case 'loopback':
    case 'linkLocal':
      return range;
    case 'private':
    case 'carrierGradeNat':
    case 'uniqueLocal':
      return 'private';
    case 'unspecified':
    case 'broadcast':
    case 'multicast':
      return 'notAHost';
    case 'rfc6052':
    case 'rfc6145':
    case '6to4':
    case 'teredo':
      return 'embedded';
  }
  if (address instanceof ipaddr.IPv6) {
    // ipaddr.js calls whatever its table lacks "unicast", such as ::a00:1 and 4000::1.
    if (!inRanges(address, GLOBAL_IPV6)) return 'unassigned';
    // ISATAP carries an IPv4 address in the interface id, under any prefix.
    if (((address.parts[4] ?? 0) & 0xfcff) === 0 && address.parts[5] === 0x5efe) return 'embedded';
  }
  return range === 'unicast' ? 'public' : 'reserved';
}

/** Why an address is refused, as words that follow "the address is". They never hold the address. */
export function refusalOf(address: Address, rules: AddressRules): string | undefined {
  const kind = kindOf(address);
  if (kind === 'public') {
    if (rules.plaintext) return 'public, and plain HTTP is never sent to a public address';
  } else if (!OPENABLE.includes(kind)) {
    return `${KINDS[kind]}, which no option allows`;
  } else if (!(kind === 'loopback' && rules.allowLoopback) && !inRanges(address, rules.opened ?? [])) {
    const option = kind === 'loopback' ? 'egress.allowLoopback (for development)' : 'egress.profiles';
    return `${KINDS[kind]}, which only the operator can allow, with ${option}`;
  }
  if (rules.allowlist && !inRanges(address, rules.allowlist)) return "outside the endpoint's allowlist";
  return undefined;
}

/**
 * Judges an IP address by the default policy: public addresses only. Pure: it resolves and connects to nothing.
 *
 * @example
 * checkAddress('10.0.0.1'); // { allowed: false, reason: 'The address is a private address, …' }
 */
export function checkAddress(ip: string): AddressVerdict {
  const address = typeof ip === 'string' ? parseAddress(ip.trim().replace(/^\[(.*)\]$/, '$1')) : undefined;
  const refusal = address ? refusalOf(address, {}) : 'not an IPv4 or IPv6 address in standard notation';
  return refusal ? { allowed: false, reason: `The address is ${refusal}.` } : { allowed: true };
}
