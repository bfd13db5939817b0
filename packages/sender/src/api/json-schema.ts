import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { RE2JS } from 're2js';
import { SenderError } from '../model/errors.js';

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
    throw new SenderError('invalid_input', `schema: ${cause}. ${wayOut}`);
  }
}
