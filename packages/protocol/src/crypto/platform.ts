import type { webcrypto } from 'node:crypto';
import type { Awaitable, Backend } from './backend.js';
import { nodeBackend } from './node.js';
import { webBackend } from './web.js';

// Asked for at run time, because a static import stops the module from loading where node:crypto is absent.
const nodeCrypto = globalThis.process?.getBuiltinModule?.('node:crypto');

export const platform: Backend = nodeCrypto ? nodeBackend(nodeCrypto) : webBackend;

/**
 * The SHA-256 of bytes or UTF-8 text, in lower-case hex. A promise only where node:crypto is absent.
 *
 * @example
 * const hash = await sha256Hex(webhook.body);
 */
export function sha256Hex(data: Uint8Array | string): Awaitable<string> {
  return platform.sha256Hex(data);
}

export function randomBytes(length: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(length));
}

export async function generateEd25519(): Promise<{ seed: Uint8Array; publicKey: Uint8Array }> {
  const pair = (await crypto.subtle.generateKey('Ed25519', true, ['sign', 'verify'])) as webcrypto.CryptoKeyPair;
  const pkcs8 = new Uint8Array(await crypto.subtle.exportKey('pkcs8', pair.privateKey));
  return { seed: pkcs8.slice(16, 48), publicKey: new Uint8Array(await crypto.subtle.exportKey('raw', pair.publicKey)) };
}
