import { z } from 'zod';
import type { Context } from '../context.js';
import { keyFields, sealKey, showKey } from '../keys/material.js';
import { type Material, makeMaterial } from '../keys/new-material.js';
import { type FullRewrapPage, rewrapPage } from '../keys/rewrap-payloads.js';
import { schemeNamed } from '../keys/schemes.js';
import { actor } from '../model/audit.js';
import { SenderError } from '../model/errors.js';
import { DAY_SECONDS, id, name, recordIdIn, type TenantInput, text } from '../model/fields.js';
import type { KeyInput, NewKey, SigningKey } from '../model/key.js';
import { type PageInput, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import type { Actor } from '../model/principal.js';
import type { Program, Sql } from '../store/database.js';
import { changeEndpoint, type EndpointRow, findEndpoint, findLiveEndpoint } from '../store/records/endpoints.js';
import {
  activateKey,
  findKey,
  insertKey,
  type KeyRow,
  listKeys,
  retireKeys,
  retireOtherKeys,
  toKey,
} from '../store/records/keys.js';
import { requireOpenRecord } from '../store/records/open-record.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';

const overlap = z
  .number()
  .min(0)
  .max(90 * DAY_SECONDS);
const owner = z.strictObject({ tenant: name, endpointId: id });
const prepare = owner.extend({
  ...keyFields,
  name: text(100).nullish(),
  createdBy: actor.nullish(),
});
const rotate = prepare.extend({ overlapSeconds: overlap.default(DAY_SECONDS) });
const retire = owner.extend({ id });
const activate = retire.extend({ overlapSeconds: overlap.optional() });
const page = z.strictObject(pageFields).prefault({});

/** Names the endpoint whose keys are meant. */
export interface EndpointKeysInput extends TenantInput {
  /** The endpoint that the keys belong to. */
  endpointId: string;
}

export interface KeyReference extends EndpointKeysInput {
  /** The key's id. */
  id: string;
}

export interface PrepareKeyInput extends EndpointKeysInput, KeyInput {
  /** Tells it from other prepared keys, in up to 100 characters. */
  name?: string | null | undefined;
  /** Who made it. It is shown with the key. */
  createdBy?: Actor | null | undefined;
}

export interface RotateKeyInput extends PrepareKeyInput {
  /** How long older keys go on signing, up to 90 days. 0 ends every other key now. Default: 24 hours. */
  overlapSeconds?: number | undefined;
}

export interface ActivateKeyInput extends KeyReference {
  /** As for `rotate()`. Default: 24 hours, or no overlap if the wire format has room for only one signature. */
  overlapSeconds?: number | undefined;
}

true satisfies Describes<EndpointKeysInput, typeof owner>;
true satisfies Describes<KeyReference, typeof retire>;
true satisfies Describes<PrepareKeyInput, typeof prepare>;
true satisfies Describes<RotateKeyInput, typeof rotate>;
true satisfies Describes<ActivateKeyInput, typeof activate>;
true satisfies Describes<PageInput, typeof page>;

export interface KeysApi {
  list(input: EndpointKeysInput): Promise<SigningKey[]>;
  /** Makes a key that does not sign yet, so that the receiver can install it first. The secret is shown only here. */
  prepare(input: PrepareKeyInput): Promise<NewKey>;
  /**
   * Starts signing with a prepared key. The old one signs beside it for 24 h, where the format has room for both.
   * `overlapSeconds: 0` is for a leak, and ends every other key, prepared ones too.
   */
  activate(input: ActivateKeyInput): Promise<SigningKey>;
  /** Ends a pending or retiring key now, and erases its secret. */
  retire(input: KeyReference): Promise<SigningKey>;
  /**
   * Prepares and activates in one step. Older keys sign for `overlapSeconds` more, 24 h by default.
   * An overlap of 0 is for a leak, and ends every other key, prepared ones too.
   *
   * @example
   * const { secret } = await sender.keys.rotate({ tenant: 'acme', endpointId, overlapSeconds: 0 });
   */
  rotate(input: RotateKeyInput): Promise<NewKey>;
  /** Encrypts a page of secrets or payloads, of all tenants, under the first master key. Repeat with `nextCursor`. */
  rewrap(input?: PageInput): Promise<FullRewrapPage>;
}

/** A caller who asks for no overlap reports a leak. Prepared keys may have leaked too, and could still be activated. */
function* activateWithOverlap(sql: Sql, key: KeyRow, overlapSeconds: number, now: number): Program<KeyRow[]> {
  const changed = yield* activateKey(sql, key, Math.ceil(overlapSeconds * 1000), now);
  return overlapSeconds === 0 ? [...changed, ...(yield* retireOtherKeys(sql, key, now))] : changed;
}

export function createKeysApi(context: Context): KeysApi {
  const { store, settings, keyring, schemes, signals, link } = context;
  const { database } = store;
  const schemeOf = (endpoint: EndpointRow) => schemeNamed(schemes, endpoint.scheme, 'invalid_option');

  /** Runs `program`, which returns the keys that it changed. The first of them is the key that the caller asked about. */
  async function change(
    { tenant, endpointId }: EndpointKeysInput,
    recordId: string | undefined,
    program: (sql: Sql, endpoint: EndpointRow, now: number) => Program<KeyRow[]>,
  ): Promise<KeyRow> {
    const { keys, id: ownerId } = await writeEndpoints(database, function* (sql) {
      yield* requireOpenRecord(sql, recordId);
      const [endpoint, now] = [yield* findLiveEndpoint(sql, { tenant, id: endpointId }), settings.now()];
      yield* changeEndpoint(sql, endpoint, {}, now);
      return { keys: yield* program(sql, endpoint, now), id: endpoint.id };
    });
    link.changed((keys[0] as KeyRow).endpoint);
    for (const { id, state } of keys) signals.emit('keyChanged', { tenant, endpointId: ownerId, keyId: id, state });
    return keys[0] as KeyRow;
  }

  async function add(
    given: z.output<typeof prepare>,
    recordId: string | undefined,
    overlapSeconds?: number,
  ): Promise<NewKey> {
    let material!: Material;
    // Made in the transaction, so that it suits the scheme even if that is being changed.
    const row = await change(given, recordId, function* (sql, endpoint, now) {
      const active = (yield* listKeys(sql, endpoint.seq)).find(({ state }) => state === 'active');
      material = makeMaterial(schemeOf(endpoint), given, active?.algorithm);
      const labels = { name: given.name || null, created_by: given.createdBy ? JSON.stringify(given.createdBy) : null };
      const key = { ...sealKey(keyring, material, endpoint, now), ...labels };
      yield* insertKey(sql, key, overlapSeconds === 0);
      return overlapSeconds === undefined ? [key] : yield* activateWithOverlap(sql, key, overlapSeconds, now);
    });
    return showKey(row, material, settings.now());
  }

  return {
    async list(input) {
      const { tenant, endpointId } = parse(owner, input, 'invalid_input', 'keys.list()');
      const rows = await database.read(function* (sql) {
        return yield* listKeys(sql, (yield* findEndpoint(sql, { tenant, id: endpointId })).seq);
      });
      return rows.map((row) => toKey(row, settings.now()));
    },

    prepare: async (input) => add(parse(prepare, input, 'invalid_input', 'keys.prepare()'), recordIdIn(input)),

    async rotate(input) {
      const given = parse(rotate, input, 'invalid_input', 'keys.rotate()');
      return add(given, recordIdIn(input), given.overlapSeconds);
    },

    async activate(input) {
      const given = parse(activate, input, 'invalid_input', 'keys.activate()');
      const row = await change(given, recordIdIn(input), function* (sql, endpoint, now) {
        const key = yield* findKey(sql, endpoint.seq, given.id);
        if (key.state === 'active') {
          return given.overlapSeconds === 0 ? [key, ...(yield* retireOtherKeys(sql, key, now))] : [key];
        }
        if (key.state !== 'pending') throw new SenderError('conflict', `The key is ${key.state}. Prepare a new one.`);
        if (given.overlapSeconds !== undefined) return yield* activateWithOverlap(sql, key, given.overlapSeconds, now);
        // If the scheme sends only one signature, an overlap would keep the old key signing though the receiver is ready
        // now. So there is no overlap. This is not a leak, so other prepared keys stay.
        return yield* activateKey(sql, key, schemeOf(endpoint).signsWithEveryKey ? DAY_SECONDS * 1000 : 0, now);
      });
      return toKey(row, settings.now());
    },

    async retire(input) {
      const given = parse(retire, input, 'invalid_input', 'keys.retire()');
      const row = await change(given, recordIdIn(input), function* (sql, endpoint, now) {
        const key = yield* findKey(sql, endpoint.seq, given.id);
        if (key.state === 'active') {
          throw new SenderError(
            'conflict',
            'The active key cannot be retired. Rotate, with an overlap of 0 for a leak.',
          );
        }
        return key.state === 'retired' ? [key] : yield* retireKeys(sql, endpoint.seq, now, key.id);
      });
      return toKey(row, settings.now());
    },

    async rewrap(input) {
      const request = parse(page, input, 'invalid_input', 'keys.rewrap()');
      return rewrapPage(context, request);
    },
  };
}
