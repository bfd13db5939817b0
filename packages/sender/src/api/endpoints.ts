import { generateKey, standard } from '@hookseal/protocol';
import { z } from 'zod';
import type { Context } from '../context.js';
import { checkCustomHeaders } from '../egress/headers.js';
import { headersContext, keyContext } from '../keys/keyring.js';
import { FIXED_HEADERS } from '../model/attempt.js';
import type { Endpoint } from '../model/endpoint.js';
import { eventFilter, id, name, text } from '../model/fields.js';
import { newId } from '../model/ids.js';
import { type Page, pageFields } from '../model/page.js';
import { parse } from '../model/parse.js';
import { findEndpoint, insertEndpoint, listEndpoints, toEndpoint } from '../store/catalog/endpoints.js';
import { insertKey } from '../store/catalog/keys.js';

const RESERVED_HEADERS = [...standard.headerNames, ...Object.keys(FIXED_HEADERS)];

const create = z.strictObject({
  tenant: name,
  url: z.string(),
  allowlist: z.array(z.string()).optional(),
  /** The operator's decision: never take it from a tenant's input. */
  profile: name.optional(),
  /** Sent with every request. Stored encrypted, and never shown again. */
  headers: z.custom<Record<string, string>>().optional(),
  events: z
    .array(eventFilter)
    .min(1, "needs at least one filter; ['*'] selects every type")
    .max(500)
    .readonly()
    .default(['*'])
    .transform((filters) => [...new Set(filters)]),
  description: text(1000).default(''),
});
const find = z.strictObject({ tenant: name, id });
const list = z.strictObject({ tenant: name, ...pageFields });

export interface EndpointsApi {
  /**
   * Registers a URL, and makes its signing key. This is the only time that the secret is shown.
   *
   * @example
   * const { endpoint, key } = await sender.endpoints.create({ tenant: 'acme', url, events: ['order.*'] });
   */
  create(input: z.input<typeof create>): Promise<{ endpoint: Endpoint; key: { id: string; secret: string } }>;
  get(input: z.input<typeof find>): Promise<Endpoint>;
  /** Newest first. */
  list(input: z.input<typeof list>): Promise<Page<Endpoint>>;
}

export function createEndpointsApi({ store: { database }, settings, keyring, egress }: Context): EndpointsApi {
  return {
    async create(input) {
      const { tenant, events, description, headers, ...rest } = parse(
        create,
        input,
        'invalid_input',
        'endpoints.create()',
      );
      const { url, host, allowlist = [] } = egress.check(rest);
      const custom = headers === undefined ? null : JSON.stringify(checkCustomHeaders(headers, RESERVED_HEADERS));
      const { secret } = await generateKey(standard);
      const [id, keyId, now] = [newId('ep'), newId('key'), settings.now()];
      const sealed = keyring.seal(secret, keyContext(id, keyId));
      const endpoint = await database.write(function* (sql) {
        const row = yield* insertEndpoint(sql, {
          id,
          tenant,
          url,
          host,
          allowlist: JSON.stringify(allowlist),
          profile: rest.profile ?? null,
          headers: custom === null ? null : keyring.seal(custom, headersContext(id)),
          description,
          events: JSON.stringify(events),
          status: 'active',
          scheme: 'standard',
          created_at: now,
          updated_at: now,
        });
        yield* insertKey(sql, {
          id: keyId,
          endpoint: row.seq,
          secret: sealed,
          state: 'active',
          algorithm: 'hmac',
          created_at: now,
        });
        return toEndpoint(row);
      });
      return { endpoint, key: { id: keyId, secret } };
    },
    async get(input) {
      const request = parse(find, input, 'invalid_input', 'endpoints.get()');
      return toEndpoint(await database.read((sql) => findEndpoint(sql, request)));
    },
    async list(input) {
      const request = parse(list, input, 'invalid_input', 'endpoints.list()');
      return database.read((sql) => listEndpoints(sql, request));
    },
  };
}
