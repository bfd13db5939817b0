import { isDeepStrictEqual } from 'node:util';
import { parseExactly } from '@hookseal/protocol';
import { z } from 'zod';
import type { Context } from '../context.js';
import { schemeNamed } from '../keys/schemes.js';
import { refusal, SenderError } from '../model/errors.js';
import {
  type EventType,
  eventTypeFields,
  MAX_ENTRY_DEPTH,
  MAX_ENTRY_SIZE,
  MAX_EVENT_TYPES,
} from '../model/event-type.js';
import { eventType, name } from '../model/fields.js';
import { NOTICE_TYPES } from '../model/notice.js';
import { type Describes, parse } from '../model/parse.js';
import { documentOf } from '../policy/filter.js';
import { deleteEventType, type EventTypeRow, putEventTypes, sizeOf } from '../store/records/event-types.js';
import { describeWebhooks, type WebhooksDocument } from './catalog-openapi.js';
import { examplesOf, shownEntry } from './event-catalog.js';
import { checkSchema, misfitOf } from './json-schema.js';
import { serialise } from './serialise.js';
import { storedTypesOf } from './stored-types.js';

/** An entry to store. A field that is left out gets its default, and not the value that it had. */
export interface EventTypeInput
  extends Pick<EventType, 'type'>,
    Partial<Omit<EventType, 'type' | 'source' | 'revision' | 'createdAt' | 'updatedAt'>> {}

export interface PutEventTypeInput extends EventTypeInput {
  /** Rejects with `conflict` if there is such an entry. */
  ifAbsent?: boolean;
  /** Rejects with `conflict` unless the entry has this `revision`. */
  ifRevision?: number;
}

export interface EventTypeReference {
  /** The type's name, in any letter case. */
  type: string;
}

export interface ExportOptions {
  /** Default: `Webhooks`. */
  title?: string;
  /** Default: `1`. */
  version?: string;
  /** The wire format whose headers and body are described. Default: that of new endpoints. */
  scheme?: string;
  /** Describes the hidden types too. */
  includeHidden?: boolean;
}

/** One entry of `eventTypes.notifications()`. */
export interface OfferedNotice {
  /** The name to put in an endpoint's `events`. */
  type: string;
  /** When the notice is sent, in words for people. */
  description: string;
}

export interface EventTypesApi {
  /** By name, with the hidden ones. */
  list(): Promise<EventType[]>;
  get(input: EventTypeReference): Promise<EventType>;
  /** The notices that an endpoint can ask for. There are none without the sender's `notifications` option. */
  notifications(): OfferedNotice[];
  /**
   * Adds or replaces an entry.
   *
   * @example
   * await sender.eventTypes.put({ type: 'order.created', schema: { type: 'object', required: ['id'] } });
   */
  put(input: PutEventTypeInput): Promise<EventType>;
  /** Adds or replaces several entries, all or none. */
  putMany(inputs: readonly PutEventTypeInput[]): Promise<EventType[]>;
  delete(input: EventTypeReference): Promise<EventType>;
  /** The types that are not hidden, as the `webhooks` of an OpenAPI 3.1 document. */
  openapi(options?: ExportOptions): Promise<WebhooksDocument>;
}

const exportOptions = z
  .strictObject({
    title: name.default('Webhooks'),
    version: name.default('1'),
    scheme: name.toLowerCase().optional(),
    includeHidden: z.boolean().optional(),
  })
  .prefault({});
const named = z.strictObject({ type: eventType });
const jsonText = z
  .string()
  .trim()
  .max(MAX_ENTRY_SIZE)
  .refine((text) => documentOf(Buffer.from(text)) !== undefined, 'must be one valid JSON value');
const putInput = eventTypeFields.extend({
  examplesJson: z.array(jsonText).max(20).optional(),
  ifAbsent: z.boolean().optional(),
  ifRevision: z.int().optional(),
});
const putInputs = z.array(z.unknown()).max(MAX_EVENT_TYPES);

true satisfies Describes<ExportOptions, typeof exportOptions>;
true satisfies Describes<EventTypeReference, typeof named>;
true satisfies Describes<PutEventTypeInput, typeof putInput>;

const NOTICES = {
  [NOTICE_TYPES.deadLettered]: 'A delivery has been given up.',
  [NOTICE_TYPES.disabled]: 'An endpoint has been disabled.',
  [NOTICE_TYPES.failing]: 'An endpoint keeps failing.',
  [NOTICE_TYPES.recovered]: 'A failing endpoint works again.',
};

const unknownType = () => new SenderError('not_found', 'The catalog has no such event type.');

const isTooDeep = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((each) => isTooDeep(each, levels - 1)));

/** Parses examples. Their JSON text is kept as well, but only if parsing rounds an integer. */
function readExamples(examplesJson: string[]): Pick<EventType, 'examples' | 'examplesJson'> {
  const examples = examplesJson.map((text) => JSON.parse(text));
  const isRounded = examplesJson.some(
    (text, at) => !isTooDeep(examples[at], MAX_ENTRY_DEPTH) && !isDeepStrictEqual(parseExactly(text), examples[at]),
  );
  return isRounded ? { examples, examplesJson } : { examples };
}

/** Checks an entry as the JSON that is stored. */
function rowOf(
  { type, description, schema, ...details }: z.output<typeof eventTypeFields>,
  what: string,
): EventTypeRow {
  const row = {
    folded: type.toLowerCase(),
    type,
    description,
    schema: schema && serialise(schema, `${what}: schema`),
    details: serialise(details, what),
  };
  if (sizeOf(row) > MAX_ENTRY_SIZE) {
    throw new SenderError('payload_too_large', `${what}: the entry is over the limit of ${MAX_ENTRY_SIZE} characters.`);
  }
  if (
    isTooDeep(
      [row.schema, row.details].map((text) => JSON.parse(text ?? 'null')),
      MAX_ENTRY_DEPTH + 1,
    )
  ) {
    throw new SenderError('invalid_input', `${what}: the entry is nested more than ${MAX_ENTRY_DEPTH} levels deep.`);
  }
  if (!row.schema || !details.enforced) return row;
  const stored = JSON.parse(row.schema);
  checkSchema(stored, what);
  for (const [index, example] of JSON.parse(row.details).examples.entries()) {
    const misfit = misfitOf(stored, example);
    if (misfit) throw refusal(what, [{ ...misfit, path: ['examples', index, ...misfit.path] }]);
  }
  return row;
}

export function createEventTypesApi(context: Context): EventTypesApi {
  const stored = storedTypesOf(context);
  const inCode = context.catalog;
  const since = context.settings.now();
  const examples = new Map(Array.from(inCode ?? [], ([folded, entry]) => [folded, examplesOf(entry)]));
  // This only prevents an unhandled rejection. Whoever reads the entry still gets the error.
  for (const each of examples.values()) each.catch(() => {});

  async function fromCode(folded: string): Promise<EventType | undefined> {
    const entry = inCode?.get(folded);
    return entry && shownEntry(entry, (await examples.get(folded)) ?? [], since);
  }

  /** The entries share objects with this process's cached copy, so clone them before a caller gets them. */
  async function everything(): Promise<EventType[]> {
    const { entries } = await stored.read();
    const names = [...new Set([...entries.keys(), ...(inCode?.keys() ?? [])])].sort();
    return Promise.all(names.map(async (folded) => (await fromCode(folded)) ?? (entries.get(folded) as EventType)));
  }

  function checkNotInCode(type: string): void {
    if (!inCode?.has(type.toLowerCase())) return;
    throw new SenderError('conflict', `${type} is defined in code, in the sender's catalog option. Change it there.`);
  }

  async function putAll(inputs: unknown[], label: (index: number) => string): Promise<EventType[]> {
    const puts = inputs.map((input, index) => {
      const { ifAbsent, ifRevision, examplesJson, ...entry } = parse(putInput, input, 'invalid_input', label(index));
      checkNotInCode(entry.type);
      return {
        ifAbsent,
        ifRevision,
        row: rowOf({ ...entry, ...(examplesJson && readExamples(examplesJson)) }, label(index)),
      };
    });
    const rows = puts.map(({ row }) => row);
    const seen = new Set<string>();
    const twice = rows.find(({ folded }) => seen.size === seen.add(folded).size);
    if (twice) throw new SenderError('invalid_input', `${twice.type} is given twice. Letter case is ignored.`);

    const { after } = await stored.write(function* (sql, { entries }) {
      for (const { ifAbsent, ifRevision, row } of puts) {
        const current = entries.get(row.folded);
        if (ifAbsent && current) {
          const message = `The catalog has ${current.type} already.`;
          throw new SenderError('conflict', message, { issues: [{ path: ['type'], message }] });
        }
        if (ifRevision !== undefined && ifRevision !== current?.revision) {
          throw new SenderError('conflict', `${row.type} has changed since it was read. Try again.`);
        }
      }
      yield* putEventTypes(sql, rows, context.settings.now());
    });
    return structuredClone(rows.map(({ folded }) => after.entries.get(folded) as EventType));
  }

  return {
    list: async () => structuredClone(await everything()),
    notifications: () =>
      context.settings.notifications
        ? Object.entries(NOTICES).map(([type, description]) => ({ type, description }))
        : [],
    async get(input) {
      const folded = parse(named, input, 'invalid_input', 'eventTypes.get()').type.toLowerCase();
      const entry = (await fromCode(folded)) ?? (await stored.read()).entries.get(folded);
      if (!entry) throw unknownType();
      return structuredClone(entry);
    },
    put: async (input) => (await putAll([input], () => 'eventTypes.put()'))[0] as EventType,
    putMany: async (inputs) =>
      putAll(
        parse(putInputs, inputs, 'invalid_input', 'eventTypes.putMany()'),
        (index) => `eventTypes.putMany(), entry ${index}`,
      ),
    async openapi(options) {
      const {
        scheme: given,
        includeHidden,
        ...info
      } = parse(exportOptions, options, 'invalid_input', 'eventTypes.openapi()');
      const scheme = schemeNamed(context.schemes, given ?? context.defaultScheme, 'invalid_input');
      const entries = (await everything()).filter(({ hidden }) => includeHidden || !hidden);
      return describeWebhooks(entries, scheme, info);
    },
    async delete(input) {
      const { type } = parse(named, input, 'invalid_input', 'eventTypes.delete()');
      checkNotInCode(type);
      const folded = type.toLowerCase();
      const { before } = await stored.write(function* (sql, { entries }) {
        if (!entries.has(folded)) throw unknownType();
        yield* deleteEventType(sql, folded);
      });
      return structuredClone(before.entries.get(folded) as EventType);
    },
  };
}
