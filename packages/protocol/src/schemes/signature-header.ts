import { WebhookError } from '../errors.js';
import { MAX_LIST_LENGTH, malformedHeader, requiredHeader } from '../headers.js';
import type { HeaderLookup } from '../message.js';
import { MAX_KEYS } from '../options.js';

/** How one signature is spelt after its prefix. */
export interface Spelling {
  /** For errors, such as "32 bytes in hex". */
  expected: string;
  /** The value that the key checks, or undefined for text that is no signature. */
  read(text: string): string | undefined;
  write?(value: string): string;
}

interface Layout {
  header: string;
  prefix: string;
  /** Makes the header a list, such as `t=1,v1=…,v1=…`. */
  separator: string | undefined;
  timePrefix: string | undefined;
}

export function checkEntryCount(count: number, headerName: string): void {
  if (count <= MAX_KEYS) return;
  throw new WebhookError(
    'too_many_signatures',
    `The ${headerName} header has ${count} entries and the limit is ${MAX_KEYS}. Retire old signing keys.`,
  );
}

/** Reads and writes a header that holds one signature, or a list of signatures and perhaps the time. */
export function signatureHeader({ header: name, prefix, separator, timePrefix }: Layout, spelling: Spelling) {
  return {
    write(values: readonly string[], timestamp: string | undefined): string {
      const entries = values.map((value) => prefix + (spelling.write?.(value) ?? value));
      return (timePrefix ? [timePrefix + timestamp, ...entries] : entries).join(separator);
    },

    read(header: HeaderLookup): { values: string[]; timestamp: string | undefined } {
      const text = requiredHeader(header, name, MAX_LIST_LENGTH);
      const values: string[] = [];
      const times: string[] = [];
      // Other entries are skipped, so that a bad or newer one does not hide a good one.
      for (let start = 0; start < text.length; ) {
        // This avoids split(), whose call into the runtime costs a tenth of a small verification.
        const found = separator ? text.indexOf(separator, start) : -1;
        const entry = text.slice(start, found === -1 ? undefined : found);
        start += entry.length + (separator?.length ?? 0);
        if (timePrefix && entry.startsWith(timePrefix)) times.push(entry.slice(timePrefix.length));
        const value = entry.startsWith(prefix) ? spelling.read(entry.slice(prefix.length)) : undefined;
        if (value !== undefined) values.push(value);
      }
      if (values.length === 0) throw malformedHeader(name, `${prefix && `"${prefix}" and `}${spelling.expected}`);
      if (timePrefix && times.length !== 1) throw malformedHeader(name, `a list with one "${timePrefix}" entry`);
      checkEntryCount(values.length, name);
      return { values, timestamp: times[0] };
    },
  };
}
