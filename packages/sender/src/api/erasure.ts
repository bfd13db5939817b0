import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import { eraseContent } from '../erasure/content.js';
import { stepsOn, untilHeard } from '../erasure/steps.js';
import { type ErasedTenant, eraseTenant } from '../erasure/tenant.js';
import { notFound } from '../model/errors.js';
import { STORED_AS } from '../model/features.js';
import { ofTenant, type Reference, recordIdIn, reference, type TenantInput } from '../model/fields.js';
import { parse } from '../model/parse.js';
import { eventsOf, findEventRow, lastEvent } from '../store/records/events.js';
import { batches } from '../store/retention.js';

const EVENTS_PER_READ = 100;
/** Chosen so that one commit erases about 2 MB. */
const BYTES_PER_WEIGHT = 2048;

/** What `events.erase()` resolves to. */
export interface ErasedEvent {
  /** The id of the event. */
  id: string;
  /** How many of its pending deliveries became dead letters. */
  endedDeliveries: number;
}

/** What `events.eraseAll()` resolves to. */
export interface ErasedEvents {
  /** How many events this call erased. Those that were already erased are not counted. */
  events: number;
  /** How many of their pending deliveries became dead letters. */
  endedDeliveries: number;
}

export interface ErasureApi {
  events: {
    /**
     * Erases an event's body and the responses to it, for good. Its pending deliveries become dead letters. A request
     * that is already on its way is not called back.
     */
    erase(input: Reference): Promise<ErasedEvent>;
    /** The same for every event that the tenant has now, in small steps. If it fails part of the way, call it again. */
    eraseAll(input: TenantInput): Promise<ErasedEvents>;
  };
  tenants: {
    /** Removes all that is stored of a tenant, for good, in small steps. If it fails part of the way, call it again. */
    erase(input: TenantInput): Promise<ErasedTenant>;
  };
}

export async function eraseAll(context: Context, tenant: string, recordId?: string) {
  const { database } = context.store;
  const step = stepsOn(context, database, recordId);
  const [result, owners] = [{ events: 0, endedDeliveries: 0 }, new Set<number>()];
  const to = await database.read(lastEvent);
  for (let from = 0; from <= to; await nextTurn()) {
    const rows = await database.read((sql) => eventsOf(sql, tenant, [from, to], EVENTS_PER_READ));
    const whole = rows.filter((row) => row.stored_as !== STORED_AS.erased);
    for (const batch of batches(new Map(whole.map(({ seq, size }) => [seq, size / BYTES_PER_WEIGHT])))) {
      const erased = await eraseContent(
        context,
        step,
        whole.filter(({ seq }) => batch.includes(seq)),
        'payload_erased',
      );
      result.events += batch.length;
      result.endedDeliveries += erased.ended;
      for (const owner of erased.owners) owners.add(owner);
    }
    from = (rows[EVENTS_PER_READ - 1]?.seq ?? to) + 1;
  }
  await untilHeard(context, owners);
  return result;
}

export function createErasureApi(context: Context): ErasureApi {
  const { database } = context.store;
  return {
    events: {
      async erase(input) {
        const { tenant, id } = parse(reference, input, 'invalid_input', 'events.erase()');
        const event = await database.read((sql) => findEventRow(sql, id));
        if (event?.tenant !== tenant) throw notFound('event');
        const { ended, owners } = await eraseContent(context, stepsOn(context, database), [event], 'payload_erased');
        await untilHeard(context, owners);
        return { id, endedDeliveries: ended };
      },
      eraseAll: async (input) => eraseAll(context, parse(ofTenant, input, 'invalid_input', 'events.eraseAll()').tenant),
    },
    tenants: {
      erase: async (input) =>
        eraseTenant(context, parse(ofTenant, input, 'invalid_input', 'tenants.erase()').tenant, recordIdIn(input)),
    },
  };
}
