import type { Context } from '../context.js';
import { keyFields, sealKey, showKey } from '../keys/material.js';
import { makeMaterial } from '../keys/new-material.js';
import { schemeNamed } from '../keys/schemes.js';
import type { Endpoint } from '../model/endpoint.js';
import { SenderError } from '../model/errors.js';
import { name, oneOf, recordIdIn, type TenantInput } from '../model/fields.js';
import { newId } from '../model/ids.js';
import type { KeyInput, NewKey } from '../model/key.js';
import { type Describes, parse } from '../model/parse.js';
import type { Sql } from '../store/database.js';
import { disabling, type EndpointRow, toEndpoint } from '../store/records/endpoints.js';
import { insertEndpoint, insertEndpointInTransaction } from '../store/records/new-endpoint.js';
import { requireOpenRecord } from '../store/records/open-record.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';
import { challengeNewUrl } from './challenge.js';
import { columnsFor, type EndpointSettings, endpointSettings } from './endpoint-settings.js';
import { type SendOptions, transactionIn } from './send.js';
import { checking } from './settings/blame.js';
import { endpointAlias } from './settings/naming.js';
import { checkSelection } from './settings/routing.js';

export const newEndpoint = endpointSettings.extend({
  tenant: name,
  scheme: name.toLowerCase().optional(),
  formerId: endpointAlias.nullish(),
  status: oneOf(['active', 'paused', 'disabled']).default('active'),
  ...keyFields,
});

const NO_URL = 'give a url, or pull: true.';

export interface CreateEndpointInput extends TenantInput, EndpointSettings, KeyInput {
  /** The wire format's name. Default: the sender's `defaultScheme`. */
  scheme?: string | undefined;
  /** The id that it had at another sender, which every call takes in place of its own. It cannot be changed later. */
  formerId?: string | null | undefined;
  /** One that starts paused or disabled is sent nothing, not even a challenge. Default: `active`. */
  status?: 'active' | 'paused' | 'disabled' | undefined;
}

true satisfies Describes<CreateEndpointInput, typeof newEndpoint>;

export interface CreatedEndpoint {
  endpoint: Endpoint;
  /** Its signing key. The secret is shown only here. */
  key: NewKey;
}

export interface CreateEndpointApi {
  /**
   * Registers a URL, and makes its signing key. This is the only time that the secret is shown. With `tx`, which is as for
   * `send()`, the endpoint exists if and only if your transaction commits.
   *
   * @example
   * const { endpoint, key } = await sender.endpoints.create({ tenant: 'acme', url, events: ['order.*'] });
   */
  create(input: CreateEndpointInput, options?: SendOptions): Promise<CreatedEndpoint>;
  /** For a SQLite transaction, which cannot span an await: returns and throws synchronously. */
  createSync(input: CreateEndpointInput, options: Required<SendOptions>): CreatedEndpoint;
}

const transactionOf = (options: unknown) =>
  transactionIn(options, 'endpoints.create(): the second argument is { tx }.');

export function createCreateApi(context: Context): CreateEndpointApi {
  const { store, settings, keyring, schemes, defaultScheme, signals } = context;
  const { outbox } = store;
  schemeNamed(schemes, defaultScheme, 'invalid_option');

  function prepare(input: unknown) {
    const given = parse(newEndpoint, input, 'invalid_input', 'endpoints.create()');
    const { scheme: named = defaultScheme, formerId = null, status } = given;
    const scheme = checking(['scheme'], given, () => schemeNamed(schemes, named, 'invalid_input'));
    const [now, tenant] = [settings.now(), given.tenant];
    const blank = { id: newId('ep'), tenant, url: '', host: '', allowlist: '[]', profile: null, headers: null };
    const columns = { description: '', events: '["*"]', ...columnsFor(context, given, blank, scheme) };
    if (!columns.url && !columns.is_pull) {
      throw new SenderError('invalid_input', `endpoints.create(): ${NO_URL}`, {
        issues: [{ path: ['url'], message: NO_URL }],
      });
    }
    const material = checking(['secret', 'algorithm'], given, () => makeMaterial(scheme, given));
    const fixed = {
      tenant,
      scheme: named,
      former_id: formerId,
      former_key: formerId?.toLowerCase() ?? null,
      status,
      ...(status === 'disabled' && disabling({}, 'manual', now)),
      created_at: now,
      updated_at: now,
    };
    // The store gives the endpoint its row number.
    const { endpoint: _, ...sealed } = sealKey(keyring, material, { ...blank, seq: 0 }, now);
    const key = { ...sealed, state: 'active', activated_at: now } as const;
    const show = (row: EndpointRow): CreatedEndpoint => ({
      endpoint: toEndpoint(row, now),
      key: showKey({ ...key, endpoint: row.seq }, material, now),
    });
    const draft = { values: { ...blank, ...columns, ...fixed }, key };
    const storedBy = (insert: typeof insertEndpoint) =>
      function* (sql: Sql) {
        yield* requireOpenRecord(sql, recordIdIn(input));
        yield* checkSelection(sql, context, { events: '["*"]' }, draft.values);
        return yield* insert(sql, draft);
      };
    return { ...draft, storedBy, show };
  }

  function createNow(input: unknown, tx: unknown): CreatedEndpoint {
    if (!outbox.sync) {
      throw new SenderError(
        'invalid_input',
        'createSync() is for SQLite. Use `await endpoints.create(input, { tx })`.',
      );
    }
    const draft = prepare(input);
    return draft.show(outbox.within(tx, ({ run }) => run(draft.storedBy(insertEndpoint)) as EndpointRow));
  }

  async function createLater(input: unknown, options: unknown): Promise<CreatedEndpoint> {
    const [tx, draft] = [transactionOf(options), prepare(input)];
    if (tx !== undefined && !outbox.sync) {
      return draft.show(await outbox.within(tx, async ({ run }) => run(draft.storedBy(insertEndpointInTransaction))));
    }
    const row = await writeEndpoints(store.database, draft.storedBy(insertEndpoint));
    signals.emit('keyChanged', { tenant: row.tenant, endpointId: row.id, keyId: draft.key.id, state: 'active' });
    return draft.show(draft.values.status === 'active' ? await challengeNewUrl(context, row) : row);
  }

  return {
    // Not async: inside a SQLite transaction, only an error that is thrown at once rolls the caller's work back.
    create(input, options) {
      const tx = outbox.sync ? transactionOf(options) : undefined;
      return tx === undefined ? createLater(input, options) : Promise.resolve(createNow(input, tx));
    },
    createSync: (input, options) => createNow(input, transactionOf(options)),
  };
}
