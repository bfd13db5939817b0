import { type Describes, fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import type { PortalOptions } from '../options.js';

// Narrower than what URL takes, since an origin goes into the Content-Security-Policy.
const HOST = String.raw`[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?`;
const ORIGIN = new RegExp(String.raw`^(self|'self'|https?://(\*\.)?${HOST}/?)$`);
const WHOLE_URL = new RegExp(`^https?://${HOST}([/?#]|$)`, 'i');
const IMAGE_DATA = /^data:image\/[\w.+-]+[;,]/i;

const isLink = (text: string) => /^\/(?![/\\])/.test(text) || (WHOLE_URL.test(text) && URL.parse(text) !== null);

const color = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#([\da-f]{3}){1,2}$/, 'must be a colour such as #0a7d55')
  .transform((hex) => (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex));

const ancestor = z
  .string()
  .trim()
  .toLowerCase()
  .max(255)
  .regex(ORIGIN, 'must be an origin such as https://app.example.com or https://*.example.com, or self')
  .transform((origin) => (origin === 'self' ? "'self'" : origin.replace(/\/$/, '')));

export const portalOptions = z.strictObject({
  name: fields.text(60).min(1, 'must not be empty').optional(),
  logo: fields
    .text(100_000)
    .refine(
      (text) => isLink(text) || IMAGE_DATA.test(text),
      'must be a URL, a path such as /logo.svg, or a data:image/ URL',
    )
    .optional(),
  colors: z.strictObject({ accent: color, darkAccent: color.optional() }).optional(),
  frameAncestors: z.array(ancestor).max(50).default([]),
  signInUrl: fields.text(2000).refine(isLink, 'must be a URL, or a path such as /login').optional(),
});

true satisfies Describes<PortalOptions, typeof portalOptions>;

export type Portal = z.output<typeof portalOptions>;
