import { createRequire } from 'node:module';
import type { Ajv, Options, ValidateFunction } from 'ajv';
import { type InputIssue, refusal } from '../model/errors.js';
import type { JsonSchema } from '../model/event-type.js';
import { mendKeywords } from './schema-keywords.js';

/** Most senders never need these libraries, and `sendSync()` cannot wait for an import. */
const load = (name: string) => createRequire(import.meta.url)(name);

/** Patterns run on tenants' data, so they get an engine that takes linear time. */
function linearRegExp(pattern: string) {
  const { RE2JS }: typeof import('re2js') = load('re2js');
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  // Ajv tells patterns apart by their text.
  return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern };
}

// JSON Schema permits unknown keywords, and generated schemas are full of them.
const LENIENT: Options = { strict: false, logger: false };
const FOR_DATA: Options = {
  ...LENIENT,
  validateSchema: false,
  ownProperties: true,
  code: { regExp: Object.assign(linearRegExp, { code: 'linearRegExp' }) },
};

type Draft = new (options: Options) => Ajv;

const draftOf = ({ $schema }: JsonSchema): Draft =>
  String($schema).includes('draft-07') ? load('ajv').Ajv : load('ajv/dist/2020.js').Ajv2020;

/** One validator of schemas for each draft. They are cached, because compiling a draft's meta-schema is slow. */
const judges = new Map<Draft, Ajv>();
const validators = new WeakMap<JsonSchema, ValidateFunction>();

const ALLOWANCE = { ms: 250, bytesPerMs: 2000, referencesPerLook: 16 };

class OutOfTime extends Error {}

/**
 * The processor time that the checks of one call may take. Where alternatives refer back to their schema, each level of
 * a payload can double the work.
 */
export class Allowance {
  #leftMs = ALLOWANCE.ms;
  #references = 0;
  #lookedAt: number | undefined;

  /** Time counts only within a check, and a larger value gets more. */
  begin(bytes: number): void {
    this.#leftMs += bytes / ALLOWANCE.bytesPerMs;
    this.#lookedAt = undefined;
  }

  spend(): void {
    if (++this.#references % ALLOWANCE.referencesPerLook !== 0) return;
    const { user, system } = process.cpuUsage();
    const now = (user + system) / 1000;
    this.#leftMs -= now - (this.#lookedAt ?? now);
    this.#lookedAt = now;
    if (this.#leftMs < 0) throw new OutOfTime();
  }
}

/** Belongs to the check that is running. Checks are synchronous, so only one runs at a time. */
let running: Allowance | undefined;

function validatorOf(schema: JsonSchema): ValidateFunction {
  let validate = validators.get(schema);
  if (!validate) {
    // Each schema gets its own Ajv instance, so that the $id of two types cannot clash and a replaced schema is freed.
    const ajv: Ajv = load('ajv-formats')(new (draftOf(schema))(FOR_DATA));
    mendKeywords(ajv, load('ajv'), () => running?.spend());
    validate = ajv.compile(schema);
    validators.set(schema, validate);
  }
  return validate;
}

/** Refuses all but a JSON Schema of draft 2020-12 or, if it says so, draft 7. It fetches nothing. */
export function checkSchema(schema: JsonSchema, what: string): void {
  const Draft = draftOf(schema);
  const judge = judges.get(Draft) ?? new Draft(LENIENT);
  judges.set(Draft, judge);
  try {
    if (schema.$async) throw new Error('$async is not supported');
    judge.validateSchema(schema, true);
    validatorOf(schema);
  } catch (error) {
    const cause = (error as Error).message.slice(0, 250);
    const wayOut = 'Give a self-contained JSON Schema of draft 2020-12 or 7, with no lookaround in its patterns.';
    throw refusal(what, [{ path: ['schema'], message: `${cause}. ${wayOut}` }]);
  }
}

/** The first place at which a JSON value does not fit the schema. It holds nothing of the value. */
export function misfitOf(
  schema: JsonSchema,
  value: unknown,
  bytes = 0,
  allowance = new Allowance(),
): InputIssue | undefined {
  const validate = validatorOf(schema);
  allowance.begin(bytes);
  running = allowance;
  try {
    if (validate(value)) return undefined;
  } catch (error) {
    if (error instanceof OutOfTime) return { path: [], message: 'takes too long to check' };
    if (error instanceof RangeError) return { path: [], message: 'is nested too deeply to be checked' };
    throw error;
  }
  const { instancePath = '', message = 'does not fit' } = validate.errors?.[0] ?? {};
  return { path: masked(instancePath.split('/').slice(1)), message: message.slice(0, 300) };
}

/** A key can be the payload's own data, such as an email address, unless it looks like a field's name. */
export const masked = (keys: readonly PropertyKey[]) =>
  keys.slice(0, 10).map((key) => (/^\w{1,40}$/.test(String(key)) ? String(key) : '*'));
