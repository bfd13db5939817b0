import type { Attempt, Finding, Guess } from './hypothesis.js';

const BOM = '\xef\xbb\xbf';

const EDITS: [cause: Finding['cause'], message: string, undo: (body: string) => string][] = [
  ['trailing_newline', 'The body lost its trailing newline.', (body) => `${body}\n`],
  ['trailing_newline', 'The body lost its trailing CRLF.', (body) => `${body}\r\n`],
  ['trailing_newline', 'The body gained a trailing newline.', (body) => body.replace(/\r?\n$/, '')],
  ['trailing_newline', 'The body gained trailing blank lines.', (body) => body.replace(/[\r\n]{1,64}$/, '')],
  ['line_endings', "The body's line endings changed from LF to CRLF.", (body) => body.replaceAll('\r\n', '\n')],
  ['line_endings', "The body's line endings changed from CRLF to LF.", (body) => body.replace(/\r?\n/g, '\r\n')],
  ['byte_order_mark', 'The body gained a byte order mark.', (body) => (body.startsWith(BOM) ? body.slice(3) : body)],
  ['byte_order_mark', 'The body lost its byte order mark.', (body) => BOM + body],
];

/** What editors, shells and text decoders do to a body. */
export function* bodyEdits({ body }: Attempt): Iterable<Guess> {
  // Latin-1 maps bytes to characters one to one, so a body that is not UTF-8 survives.
  const text = body.toString('latin1');
  for (const [cause, message, undo] of EDITS) {
    const original = undo(text);
    if (original === text) continue;
    const fix = 'Keep the bytes as they were signed: do not trim, decode or edit them. With curl, use --data-binary.';
    yield { cause, message, fix, change: { body: Buffer.from(original, 'latin1') } };
  }
}
