import { type Scheme, schemes, WebhookError } from '@hookseal/protocol';
import { didYouMean } from '../terminal/suggest.js';

const WITH_OWN_KEYS = ['appleAppStore', 'awsSns', 'googlePubSub', 'paypal', 'plaid'];

/** Finds a scheme by its name as people type it. The error does not quote the name, which may be a misplaced secret. */
export function schemeNamed(typed: string): Scheme {
  const wanted = typed.toLowerCase().replace(/[\s_-]/g, '');
  const found = Object.entries(schemes).find(([name]) => name.toLowerCase() === wanted);
  if (found) return found[1];
  const keyed = WITH_OWN_KEYS.find((name) => name.toLowerCase() === wanted);
  if (keyed) {
    throw new WebhookError(
      'invalid_option',
      `The ${keyed} scheme is signed with the provider's own keys, so no secret can sign or verify it. ` +
        'To pass on or keep its requests, run listen with --forward or --save, and with no --scheme or secret.',
    );
  }
  const names = Object.keys(schemes);
  throw new WebhookError(
    'invalid_option',
    `Unknown scheme.${didYouMean(wanted, names)} The schemes are ${names.join(', ')}. ` +
      'Clerk, Resend and OpenAI use standard.',
  );
}
