import type { Context } from '../context.js';
import { unbuilt } from '../unbuilt.js';

/** An entry of the event catalog. */
export interface EventType {
  type: string;
  description: string;
  /** The JSON Schema of its `data`. */
  schema: Record<string, unknown> | null;
  /** Examples of its `data`. */
  examples: unknown[];
  /** Tenants are not shown it. */
  hidden: boolean;
  deprecated: boolean;
  /** Short notes of your own. */
  metadata: Record<string, string>;
  /** `code` if it is in the sender's `catalog` option. */
  source: 'code' | 'store';
  createdAt: Date;
  updatedAt: Date;
}

export type EventTypeInput = Pick<EventType, 'type'> &
  Partial<Pick<EventType, 'description' | 'schema' | 'examples' | 'hidden' | 'deprecated' | 'metadata'>>;

export interface EventTypesApi {
  /** By name, with the hidden ones. */
  list(): Promise<EventType[]>;
  get(input: { type: string }): Promise<EventType>;
  /** Adds or replaces an entry. With `ifAbsent`, it rejects with `conflict` if there is one. */
  put(input: EventTypeInput & { ifAbsent?: boolean }): Promise<EventType>;
  delete(input: { type: string }): Promise<EventType>;
}

export const createEventTypesApi = (_context: Context): EventTypesApi => unbuilt();
