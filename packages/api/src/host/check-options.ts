import type { Sender } from '@hookseal/sender';
import { type Describes, fields, internalsOf } from '@hookseal/sender/internal';
import { z } from 'zod';
import { ApiError } from '../errors.js';
import type { ApiOptions, BasePathOption, Logger } from '../options.js';
import { portalOptions } from '../portal/options.js';

const URL_RULE = 'must be a URL with no query, such as https://example.com/settings/webhooks';
const url = z
  .string(URL_RULE)
  .trim()
  .refine((text) => /^https?:\/\/[^?#\s]+$/i.test(text) && URL.parse(text) !== null, URL_RULE);

const withoutBasePath = z.strictObject({
  sender: z.custom<Sender>((value) => internalsOf(Object(value)), 'must be what createSender() returns'),
  session: fields.callback<NonNullable<ApiOptions['session']>>('(request) => ({ tenant })').optional(),
  portal: z.preprocess(
    (value: ApiOptions['portal']) => (value === false ? null : value),
    portalOptions.nullable().prefault({}),
  ),
  adminToken: z
    .string()
    .trim()
    .regex(/^[!-~]{16,512}$/, 'must be 16 to 512 ASCII characters with no spaces (openssl rand -hex 32)')
    .optional(),
  publicUrl: z.union([url, fields.callback<() => string>('() => url')], URL_RULE).optional(),
  clientAddress: fields.callback<NonNullable<ApiOptions['clientAddress']>>('(request) => address').optional(),
  svix: z.boolean().optional(),
  logger: z.custom<Logger>((value) => typeof Object(value).error === 'function', 'must have error()').optional(),
  signal: z.instanceof(AbortSignal).optional(),
  report: z.custom<object>((value) => typeof value === 'object', 'must be an object').optional(),
});

const withBasePath = withoutBasePath.extend({
  basePath: z
    .string()
    .trim()
    .regex(/^(\/[^/\\?#*:][^/\\?#*]*)*\/?$/, 'must be a path such as /settings/webhooks, with no pattern in it')
    // Requests arrive with their paths encoded.
    .transform((path) => new URL(path, 'http://host').pathname.replace(/\/$/, ''))
    .optional(),
});

true satisfies Describes<ApiOptions & BasePathOption, typeof withBasePath>;

export type CheckedOptions = z.output<typeof withBasePath>;

/** Names each field at fault, and never its value. */
export const faultsOf = ({ issues }: z.ZodError) =>
  issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message)).join('; ');

export function checkOptions(options: ApiOptions & BasePathOption, takesBasePath: boolean): CheckedOptions {
  const { data, error } = (takesBasePath ? withBasePath : withoutBasePath).safeParse(options);
  if (error) throw new ApiError('invalid_option', `webhookApi(): ${faultsOf(error)}`);
  if (data.svix && data.sender.describe().defaultScheme === undefined) {
    throw new ApiError(
      'invalid_option',
      "webhookApi(): with svix, give createSender() a defaultScheme. With 'svix', endpoints that customers add in the portal get Svix's headers and body too.",
    );
  }
  return data;
}
