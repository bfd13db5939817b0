import type { Scheme } from '@hookseal/protocol';
import type { z } from 'zod';
import type { Context } from '../../context.js';
import type { EndpointChange, EndpointRow } from '../../store/records/endpoints.js';

/** The endpoint before the change. A new one has an empty `url`. */
export type Current = Pick<EndpointRow, 'id' | 'tenant' | 'url' | 'allowlist' | 'profile' | 'headers'> &
  Partial<EndpointRow>;

/** The settings of one feature of an endpoint. */
export interface Setting<Fields extends z.ZodRawShape> {
  fields: Fields;
  /**
   * Checks what was given, and gives the columns that it changes. Null removes a setting, and undefined leaves it.
   * `next` is the endpoint with the changes of the settings before this one.
   */
  columns(
    given: z.output<z.ZodObject<Fields>>,
    occasion: { context: Context; current: Current; next: Current; scheme: Scheme },
  ): EndpointChange;
}

export const setting = <Fields extends z.ZodRawShape>(definition: Setting<Fields>) => definition;

/** The JSON Schema of a field whose check has none. */
export const TEXT_PAIRS = { type: 'object', additionalProperties: { type: 'string' } };

export const json = (value: unknown) => (value == null ? value : JSON.stringify(value)) as string | null | undefined;
