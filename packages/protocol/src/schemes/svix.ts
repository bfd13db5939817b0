import type { WireScheme } from '../scheme.js';
import { SVIX, standard, WEBHOOK } from './standard.js';

const FIELDS = ['id', 'timestamp', 'signature'] as const;

const withSvixHeaders = (): WireScheme => ({
  ...standard,
  name: 'svix',
  write(envelope, signatures) {
    const headers = standard.write(envelope, signatures);
    for (const field of FIELDS) headers[SVIX[field]] = headers[WEBHOOK[field]] as string;
    return headers;
  },
});

/**
 * Standard Webhooks, with each value also under the `svix-*` name that Svix's customers read. It verifies as `standard` does.
 *
 * @example
 * createVerifier({ scheme: svix, secret });
 */
export const svix = /* @__PURE__ */ withSvixHeaders();

/** Whether a scheme has the keys and signatures of Standard Webhooks. */
export const isStandardWebhooks = ({ name }: { name: string }) => name === 'standard' || name === 'svix';
