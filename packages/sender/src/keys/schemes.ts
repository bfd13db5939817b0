import { bitzorcas, fullstackhero, nene2, standard, svix, type WireScheme } from '@hookseal/protocol';
import { z } from 'zod';
import { SenderError, type SenderErrorCode } from '../model/errors.js';

const BUILT_IN = [standard, svix, fullstackhero, nene2, bitzorcas];

/** The built-in wire formats and the operator's own, by lower-case name. */
export const schemes = z
  .array(z.custom<WireScheme>((scheme) => typeof Object(scheme).write === 'function', 'must be made by hmacScheme()'))
  .max(100)
  .readonly()
  .default([])
  .transform((own) => [...new Set([...BUILT_IN, ...own])])
  .refine(
    (all) => new Set(all.map(({ name }) => name.toLowerCase())).size === all.length,
    'must each have a name of their own',
  )
  .transform((all) => new Map(all.map((scheme) => [scheme.name.toLowerCase(), scheme])));

export function schemeNamed(known: ReadonlyMap<string, WireScheme>, name: string, code: SenderErrorCode): WireScheme {
  const scheme = known.get(name);
  if (scheme) return scheme;
  throw new SenderError(
    code,
    `There is no scheme ${JSON.stringify(name)}. Use one of ${[...known.keys()].join(', ')}, or add it to the sender's schemes.`,
  );
}
