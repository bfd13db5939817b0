import { z } from 'zod';
import { eventType, name, text } from './fields.js';

export const MAX_EVENT_TYPES = 5000;
export const MAX_ENTRY_DEPTH = 200;
/** Both count characters of JSON. */
export const MAX_ENTRY_SIZE = 1024 * 1024;
export const MAX_CATALOG_SIZE = 16 * MAX_ENTRY_SIZE;

export type JsonSchema = Record<string, unknown>;

/** An entry of the event catalog. */
export interface EventType {
  type: string;
  description: string;
  /** The JSON Schema of its `data`. */
  schema: JsonSchema | null;
  /** If false, the schema is only documentation, and nothing is checked against it. */
  enforced: boolean;
  /** Examples of its `data`. */
  examples: unknown[];
  /** The examples as JSON, where one holds an integer that a number cannot. In a put, it takes the place of `examples`. */
  examplesJson?: string[];
  /** Tenants are not shown it. */
  hidden: boolean;
  deprecated: boolean;
  /** Short notes of your own. Tenants are not shown them. */
  metadata: Record<string, string>;
  /** JSON that a tool keeps with the entry, under the tool's name. Tenants are not shown it. */
  extensions: Record<string, unknown>;
  /** `code` if it is in the sender's `catalog` option. */
  source: 'code' | 'store';
  /** Goes up with each change. */
  revision: number;
  createdAt: Date;
  updatedAt: Date;
}

export const jsonObject = z.record(z.string(), z.unknown(), 'must be a JSON object');

/** What an entry in code has in common with a stored one. */
export const describing = {
  description: z
    .string()
    .trim()
    .max(10_000)
    .regex(
      /^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u,
      'must not hold broken Unicode, or control characters but tabs and line breaks',
    )
    .default(''),
  examples: z.array(z.unknown()).max(20).default([]),
  hidden: z.boolean().default(false),
  deprecated: z.boolean().default(false),
};

export const eventTypeFields = z.strictObject({
  type: eventType,
  ...describing,
  schema: jsonObject.nullable().default(null),
  enforced: z.boolean().default(true),
  metadata: z
    .record(name, text(1000))
    .refine((notes) => Object.keys(notes).length <= 50, 'must have at most 50 entries')
    .default({}),
  extensions: jsonObject.default({}),
});
