import { svix } from '@hookseal/protocol';
import type { Context } from '../context.js';
import { importContext } from '../keys/keyring.js';
import { keyFields } from '../keys/material.js';
import { makeMaterial } from '../keys/new-material.js';
import { eventTypeFields } from '../model/event-type.js';
import { parse } from '../model/parse.js';
import { deleteImportRow, importRows, putImportRow } from '../store/records/imports.js';
import type { Sealed } from '../store/tables.js';
import { columnsFor, endpointSettings } from './endpoint-settings.js';
import { tenantSettings } from './tenants.js';

const PAGE = 500;

/** A digest of each of an object's fields, as its source had them at the last import. */
export type Baseline = Record<string, string>;

export interface ImportInternals {
  /** By the object's name at the source. One that no master key opens is empty. */
  baselines(scope: string): Promise<Map<string, Baseline>>;
  /** Null forgets the object. */
  remember(scope: string, name: string, baseline: Baseline | null): Promise<void>;
  /** Throws what `endpoints.create()` would for these settings of a `svix` endpoint, and stores nothing. */
  checkEndpoint(settings: object): void;
  checkTenant(settings: object): void;
  checkEventType(entry: object): void;
}

const settings = endpointSettings.extend(keyFields);
const BLANK = { id: '', tenant: '', url: '', host: '', allowlist: '[]', profile: null, headers: null };

export function createImports(context: Context): ImportInternals {
  const { store, keyring } = context;

  function open(digests: Sealed, owner: string): Baseline {
    try {
      return JSON.parse(keyring.open(digests, owner));
    } catch {
      return {};
    }
  }

  return {
    async baselines(scope) {
      const found = new Map<string, Baseline>();
      for (let after: string | undefined = ''; after !== undefined; ) {
        const from: string = after;
        const rows = await store.database.read((sql) => importRows(sql, scope, from, PAGE));
        for (const { name, digests } of rows) found.set(name, open(digests, importContext(scope, name)));
        after = rows[PAGE - 1]?.name;
      }
      return found;
    },

    async remember(scope, name, baseline) {
      // Sealed, since a short header value could be guessed from its digest.
      const digests = baseline && keyring.seal(JSON.stringify(baseline), importContext(scope, name));
      if (digests) await store.database.write((sql) => putImportRow(sql, { scope, name, digests }));
      else await store.database.write((sql) => deleteImportRow(sql, scope, name));
    },

    checkEndpoint(input) {
      const given = parse(settings, input, 'invalid_input', 'endpoints.create()');
      columnsFor(context, given, BLANK, svix);
      if (given.secret !== undefined) makeMaterial(svix, given);
    },
    checkTenant: (input) => void parse(tenantSettings, input, 'invalid_input', 'tenants.create()'),
    checkEventType: (input) => void parse(eventTypeFields, input, 'invalid_input', 'eventTypes.put()'),
  };
}
