import { type Scheme, schemes } from '@hookseal/protocol';
import { type Terminal, UsageError } from '../terminal/command.js';
import { didYouMean } from '../terminal/suggest.js';
import { FLAG, TEXT } from './options.js';

/** The options of every command that signs or verifies. */
export const KEY_OPTIONS = { secret: { type: 'string', multiple: true }, scheme: TEXT, json: FLAG } as const;

export function keysOf(
  values: { secret?: string[]; scheme?: string },
  { env }: Terminal,
): { scheme: Scheme; secret: string[] } {
  const scheme = schemeNamed(values.scheme ?? 'standard');
  const secret = (values.secret ?? [env.HOOKSEAL_SECRET ?? '']).map((text) => text.trim());
  if (secret.includes(''))
    throw new UsageError('The secret is missing or empty. Pass --secret or set HOOKSEAL_SECRET.');
  return { scheme, secret };
}

function schemeNamed(typed: string): Scheme {
  const wanted = typed.toLowerCase().replace(/[\s_-]/g, '');
  const found = Object.entries(schemes).find(([name]) => name.toLowerCase() === wanted);
  if (found) return found[1];
  const names = Object.keys(schemes);
  throw new UsageError(
    `Unknown scheme.${didYouMean(wanted, names)} The schemes are ${names.join(', ')}. ` +
      'Svix, Clerk, Resend, OpenAI, Supabase and GitLab use standard.',
  );
}
