import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Context } from '../context.js';
import { actor } from '../model/audit.js';
import { type Moment, moment, name, oneOf, recordIdIn, text } from '../model/fields.js';
import { isEndpointId } from '../model/ids.js';
import { type Page, type PageInput, pageFields, toCursor, toPage } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import { ACTOR_KINDS, type AuditEntry, type NewAuditEntry } from '../model/principal.js';
import { alone } from '../store/records/access.js';
import {
  type AuditRow,
  auditRowOf,
  auditStep,
  insertAuditEntry,
  loggedUrlOf,
  toAuditEntry,
} from '../store/records/audit.js';
import { insertIfOpen } from '../store/records/open-record.js';

const STEPS_PER_PAGE = 10;

const newEntry = z.strictObject({
  tenant: name.nullable(),
  actor: actor.extend({ kind: oneOf(ACTOR_KINDS) }),
  action: name,
  target: text(1024),
  targetName: text(1024).nullish(),
  changed: z.array(name).max(100).optional(),
});

const search = z.strictObject({
  tenant: name.optional(),
  action: name.optional(),
  actorKind: oneOf(ACTOR_KINDS).optional(),
  actor: name.optional(),
  target: text(1024).optional(),
  since: moment.optional(),
  until: moment.optional(),
  ...pageFields,
});

export interface ListAuditInput extends PageInput {
  /** Default: all. */
  tenant?: string | undefined;
  /** An action, or what comes before its dot, such as `endpoint`. */
  action?: string | undefined;
  /** Lists only entries whose actor is of this kind. */
  actorKind?: AuditEntry['actor']['kind'] | undefined;
  /** An actor's id, or a part of their label. */
  actor?: string | undefined;
  /** A target, or a part of its `targetName`. */
  target?: string | undefined;
  /** Entries from before this time are left out. */
  since?: Moment | undefined;
  /** Entries from this time on are left out. */
  until?: Moment | undefined;
}

true satisfies Describes<ListAuditInput, typeof search>;
true satisfies Describes<NewAuditEntry, typeof newEntry>;

export interface AuditApi {
  /** The HTTP API logs its own changes. This logs one that your code made. */
  add(entry: NewAuditEntry): Promise<void>;
  /**
   * Of one tenant or of all, newest first. A call looks through at most 50,000 entries, so a filtered page can be short
   * or empty and still have a `nextCursor`.
   */
  list(input?: ListAuditInput): Promise<Page<AuditEntry>>;
}

export function createAuditApi({ store: { database }, settings }: Context): AuditApi {
  return {
    async add(input) {
      const entry = parse(newEntry, input, 'invalid_input', 'audit.add()');
      const { tenant, target } = entry;
      if (tenant !== null && isEndpointId(target))
        entry.targetName ??= await database.read((sql) => loggedUrlOf(sql, tenant, target));
      const recordId = recordIdIn(input);
      if (recordId === undefined) await alone(database, (sql) => insertAuditEntry(sql, entry, settings.now()));
      // An entry that comes too late is dropped, as the erasure would have dropped it.
      else await insertIfOpen(database, 'hookseal_audit', auditRowOf(entry, settings.now()), recordId);
    },

    async list(input = {}) {
      const { cursor, limit, ...query } = parse(search, input, 'invalid_input', 'audit.list()');
      const found: AuditRow[] = [];
      let from = cursor;
      for (let step = 0; step < STEPS_PER_PAGE; step++) {
        const { rows, edge } = await database.read((sql) => auditStep(sql, query, from, limit + 1 - found.length));
        found.push(...rows);
        from = edge;
        if (!edge || found.length > limit) break;
        await nextTurn();
      }
      const page = toPage(found, limit, ({ at, seq }) => [at, seq], toAuditEntry);
      return { ...page, nextCursor: page.nextCursor ?? (from ? toCursor(from) : null) };
    },
  };
}
