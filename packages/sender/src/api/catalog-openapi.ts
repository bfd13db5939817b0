import { isStandardWebhooks, type WireScheme } from '@hookseal/protocol';
import type { EventType, JsonSchema } from '../model/event-type.js';
import { embedSchema } from './embed-schema.js';

/** An OpenAPI 3.1 document that has `webhooks` and no paths. */
export interface WebhooksDocument {
  openapi: string;
  info: { title: string; version: string };
  webhooks: Record<string, { post: Record<string, unknown> }>;
  components: { schemas: Record<string, JsonSchema>; parameters: Record<string, object> };
}

const STANDARD_HEADERS = {
  id: "The event's id. It is the same in every attempt, so use it to drop repeats.",
  timestamp: 'When this attempt was signed, in seconds since 1970.',
  signature: 'Signatures of `id.timestamp.body`, separated by spaces, as Standard Webhooks defines them.',
};

function headersOf(scheme: WireScheme): Record<string, object> {
  const header = (name: string, description: string, required: boolean) =>
    [name.replace(/[^\w.-]/g, '_'), { name, in: 'header', required, description, schema: { type: 'string' } }] as const;
  if (!isStandardWebhooks(scheme)) {
    // A scheme's list includes headers that it only reads, so none of them is marked as required.
    return Object.fromEntries(scheme.headerNames.map((name) => header(name, `Of the ${scheme.name} scheme.`, false)));
  }
  const prefixes = scheme.name === 'svix' ? ['webhook', 'svix'] : ['webhook'];
  return Object.fromEntries(
    prefixes.flatMap((prefix) =>
      Object.entries(STANDARD_HEADERS).map(([name, description]) => header(`${prefix}-${name}`, description, true)),
    ),
  );
}

const envelopeOf = (type: string, data: JsonSchema): JsonSchema => ({
  type: 'object',
  required: ['type', 'timestamp', 'data'],
  properties: {
    type: { type: 'string', const: type },
    timestamp: { type: 'string', format: 'date-time', description: 'When the event was sent.' },
    test: { type: 'boolean', const: true, description: 'Only a test event has it.' },
    data,
  },
});

/** What an endpoint with this scheme is sent, for each of the entries. */
export function describeWebhooks(
  entries: EventType[],
  scheme: WireScheme,
  info: WebhooksDocument['info'],
): WebhooksDocument {
  const parameters = headersOf(scheme);
  const isBare = scheme.name === 'svix';
  const schemas = new Map<string, JsonSchema>();

  function describe({ type, description, schema, examples, deprecated }: EventType) {
    // A component's name can have no colon or slash.
    let name = type.replace(/[:/]/g, '-');
    while (schemas.has(name)) name += '_';
    const data = { $ref: `#/components/schemas/${name}` };
    schemas.set(name, embedSchema(schema ?? {}, data.$ref));
    const bodies = examples.map((each) =>
      isBare ? each : { type, timestamp: '2030-01-31T00:00:00.000Z', data: each },
    );
    const named = Object.fromEntries(
      bodies.map((value, at) => [`example${at + 1}`, { value: structuredClone(value) }]),
    );
    const content = { schema: isBare ? data : envelopeOf(type, data), ...(examples.length > 0 && { examples: named }) };
    return {
      operationId: type,
      summary: type,
      ...(description && { description }),
      ...(deprecated && { deprecated }),
      parameters: Object.keys(parameters).map((header) => ({ $ref: `#/components/parameters/${header}` })),
      requestBody: { required: true, content: { 'application/json': content } },
      responses: { '2XX': { description: 'The event is received. Any other answer is a failed attempt.' } },
    };
  }

  const webhooks = Object.fromEntries(entries.map((entry) => [entry.type, { post: describe(entry) }]));
  return { openapi: '3.1.0', info, webhooks, components: { schemas: Object.fromEntries(schemas), parameters } };
}
