import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Range = [Address, number];

const MAPPED_PREFIX_BITS = 96;

/** Reads an address in standard notation. An IPv4-mapped address is the IPv4 address that a socket would reach. */
export function parseAddress(text: string): Address | undefined {
  const family = isIP(text);
  if (family === 4) return ipaddr.IPv4.parse(text);
  if (family === 0 || text.includes('%')) return undefined;
  // Through URL first: ipaddr.js takes `::1.2.3.4` for `::ffff:1.2.3.4`, which is another address.
  return ipaddr.process(new URL(`http://[${text}]`).hostname.slice(1, -1));
}

/** Reads a CIDR range. An address without a prefix is a range of one. */
export function parseRange(text: string): Range | undefined {
  const [, base = '', prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text.trim()) ?? [];
  const address = parseAddress(base);
  if (!address) return undefined;
  const width = address.kind() === 'ipv4' ? 32 : 128;
  const mapped = width === 32 && base.includes(':');
  const bits = prefix === undefined ? width : Number(prefix) - (mapped ? MAPPED_PREFIX_BITS : 0);
  return bits >= 0 && bits <= width ? [address, bits] : undefined;
}

export function formatRange([address, bits]: Range): string {
  return `${address}/${bits}`;
}

export function inRanges(address: Address, ranges: readonly Range[]): boolean {
  return ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
}
