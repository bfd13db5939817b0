import type { Awaitable, Backend } from './backend.js';
import { nodeBackend } from './node.js';
import { webBackend } from './web.js';

// node:crypto is looked up at run time, because a static import would stop this module from loading where it is absent.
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
