import { z } from 'zod';
import { text } from '../../model/fields.js';
import { isEndpointId } from '../../model/ids.js';
import { isDots, NO_DOTS } from '../../model/tenant.js';
import { json, setting, TEXT_PAIRS } from './setting.js';

const MAX_PAIRS = 32;
const MAX_METADATA_CHARACTERS = 4096;

/** What can stand for an endpoint's id. */
export const endpointAlias = z
  .string()
  .trim()
  .regex(/^[\w.:@-]{1,256}$/, 'must be up to 256 ASCII letters, digits and _ - . : @')
  .refine((given) => !isDots(given), NO_DOTS);

const uid = endpointAlias.refine((given) => !isEndpointId(given), 'must not be ep_ and 32 hex digits, as ids are');

const KEY = /^(?!__proto__$)[^\p{Cc}\p{Cs}]{1,64}$/u;

export const metadata = z
  // Checked on the input, because a record passes over `__proto__` without a word.
  .custom<Record<string, string>>(
    (pairs) => Object.keys(Object(pairs)).every((key) => KEY.test(key)),
    'each key must be one line of 1 to 64 characters, other than __proto__',
  )
  .pipe(z.record(z.string(), text(512)))
  .refine((pairs) => Object.keys(pairs).length <= MAX_PAIRS, `can have ${MAX_PAIRS} pairs`)
  .refine(
    (pairs) => Object.entries(pairs).flat().join('').length <= MAX_METADATA_CHARACTERS,
    `can hold ${MAX_METADATA_CHARACTERS} characters in all`,
  )
  .meta(TEXT_PAIRS);

export const namingSetting = setting({
  fields: {
    uid: uid.nullish(),
    metadata: metadata.nullish(),
  },
  columns: (given) => ({
    uid: given.uid,
    uid_key: given.uid ? given.uid.toLowerCase() : given.uid,
    metadata: json(given.metadata),
  }),
});
