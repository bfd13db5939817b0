// This file is a stored format, described in docs/inbox-redis.md. A change to it needs a new VERSION and a reader of
// the old one, or every completed event runs again.
import type { EventKey } from '../contract.js';

const VERSION = 'v1';
// Hash tags that fall one in each sixteenth of a Cluster's slots, so that its nodes get even shares.
const SHARD_TAGS = [18, 3, 65, 140, 19, 2, 64, 141, 106, 1, 70, 49, 107, 0, 66, 48];

/** 32-bit FNV-1a over UTF-16 code units. It spreads load and protects nothing. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** What each shard's keys begin with. Only the first braces of a key choose its slot, so anything may follow. */
export function shardRoots(prefix: string): string[] {
  const braceless = prefix.replace(/[%{}]/g, encodeURIComponent);
  return SHARD_TAGS.map((tag) => `${braceless}:${VERSION}:{${tag}}:`);
}

export const toMember = ({ source, identity }: EventKey) => JSON.stringify([source, identity]);

export function fromMember(member: string): EventKey {
  const [source, identity] = JSON.parse(member) as [string, string];
  return { source, identity };
}

export const shardOf = (member: string) => fnv1a(member) >>> 28;

/** Names a line. It is kept in the shard of this name, which need not be that of any of its events. */
export const toLine = (queue: string, source: string, orderingKey: string) =>
  JSON.stringify([queue, source, orderingKey]);

/**
 * A script declares this key as well as the root. Neither key exists, and a Cluster answers TRYAGAIN for two missing
 * keys while their slot is moving. With only one key, the script would run on a node that holds only part of the shard.
 */
export const guardOf = (root: string) => `${root}guard`;
