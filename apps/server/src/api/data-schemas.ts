import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { RE2JS } from 're2js';
import type { Records } from '../records/records.js';
import { Problem } from './problem.js';

/** Patterns run on tenants' data, so they get an engine that takes linear time. */
function linearRegExp(pattern: string) {
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  // Ajv tells patterns apart by their text.
  return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern };
}

const OPTIONS: Options = {
  // JSON Schema permits unknown keywords, and generated schemas are full of them.
  strict: false,
  logger: false,
  ownProperties: true,
  code: { regExp: Object.assign(linearRegExp, { code: 'linearRegExp' }) },
};

/** Compiles a JSON Schema of draft 2020-12 or, if it says so, draft 7. It fetches nothing. */
export function compileSchema(schema: Record<string, unknown>): ValidateFunction {
  try {
    if (schema.$async) throw new Error('$async is not supported');
    // An instance of its own, so that two types' $id cannot clash and a replaced schema is freed.
    const ajv = String(schema.$schema).includes('draft-07') ? new Ajv(OPTIONS) : new Ajv2020(OPTIONS);
    return formats.default(ajv).compile(schema);
  } catch (error) {
    const cause = (error as Error).message.slice(0, 400);
    const wayOut = 'Give a self-contained JSON Schema of draft 2020-12 or 7, with no lookaround in its patterns.';
    throw new Problem(422, 'invalid_input', `schema: ${cause}. ${wayOut}`);
  }
}

/** Rejects if the catalog has a schema for the event's type, and its data does not fit. `place` names the data. */
export type DataChecker = (event: { type: string; data: unknown }, place: string) => Promise<void>;

export function createDataChecker({ eventTypes }: Records): DataChecker {
  const compiled = new Map<string, { text: string; validate: ValidateFunction }>();

  return async ({ type, data }, place) => {
    const folded = type.toLowerCase();
    const text = await eventTypes.schemaOf(folded);
    if (!text) return void compiled.delete(folded);
    let entry = compiled.get(folded);
    if (entry?.text !== text) {
      entry = { text, validate: compileSchema(JSON.parse(text)) };
      compiled.set(folded, entry);
    }
    if (entry.validate(data)) return;
    const { instancePath = '', message } = entry.validate.errors?.[0] ?? {};
    const detail = `${place}${instancePath.slice(0, 200)} ${message}, by the catalog's schema of ${type}.`;
    throw new Problem(422, 'schema_mismatch', detail);
  };
}
