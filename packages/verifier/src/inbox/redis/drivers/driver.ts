import { encode } from '@hookseal/protocol';

/** What the inbox needs of a Redis client. Arguments and replies are text, which every client carries unchanged. */
export interface Driver {
  /** Whether one command's keys must share a slot. */
  readonly isCluster: boolean;
  /** Whether the service keeps its data on disk, whatever it reports. */
  readonly isDurable?: boolean;
  /** Runs a script that replies with a string. The client's own key prefix is applied to `keys`. */
  run(lua: string, keys: string[], argument: string): Promise<unknown>;
  /** Whether the app has closed its client. */
  isClosed?(): boolean;
  /** Opens another connection to the same data. Absent where the client does that by itself. */
  openSpare?(): Spare;
  /** Finds out which database the app's client uses now, so that a spare connection uses the same one. */
  learnDatabase?(): Promise<void>;
}

export interface Spare extends Pick<Driver, 'run'> {
  close(): void;
}

export const PROBE = "return ''";

export const ignore = () => {};

const digests = new Map<string, string>();

/** Sends a script by its digest. If the server has restarted or flushed its scripts, it sends the script's text. */
export async function byDigest(
  lua: string,
  sendDigest: (digest: string) => Promise<unknown>,
  sendWhole: () => Promise<unknown>,
): Promise<unknown> {
  if (!digests.has(lua)) {
    digests.set(lua, encode(new Uint8Array(await crypto.subtle.digest('SHA-1', new TextEncoder().encode(lua))), 'hex'));
  }
  try {
    return await sendDigest(digests.get(lua) as string);
  } catch (error) {
    if (error instanceof Error && error.message.startsWith('NOSCRIPT')) return sendWhole();
    throw error;
  }
}
