import { InputError } from '../terminal/command.js';
import { addLine, bare, CURL_REMARK, type Head, type HeaderPair, MAX_HEAD_BYTES, refuseUtf16 } from './head.js';

/** Reads headers saved as lines, as the output of `curl -v`, or as JSON. */
export function parseHeaderFile(bytes: Buffer): Head {
  refuseUtf16('header file', bytes);
  if (bytes.length > MAX_HEAD_BYTES) {
    throw new InputError(`The header file is over ${MAX_HEAD_BYTES / 1024} KiB. Keep only the headers in it.`);
  }
  const text = bytes.toString();
  const head = /^\s*[[{](?! \[\d+ bytes)/.test(text) ? { headers: fromJson(text.trim()) } : fromLines(text);
  if (head.headers.length === 0) throw new InputError('The header file has no headers. Write "Name: value" lines.');
  return head;
}

function fromLines(text: string): Head {
  const head: Head = { headers: [] };
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  // In the output of `curl -v`, only lines marked with `>` belong to the request. The others are the response or a
  // progress meter.
  const isTranscript = lines.some((line) => /^> ?\w+ \S+ HTTP\//.test(line));
  lines.forEach((line, index) => {
    if (bare(line) === '' || CURL_REMARK.test(line) || (isTranscript && !line.startsWith('>'))) return;
    if (addLine(head, bare(line))) return;
    throw new InputError(
      `Line ${index + 1} of the header file is not "Name: value". Keep the headers of one request, each on one line.`,
    );
  });
  return head;
}

function fromJson(text: string): HeaderPair[] {
  const refusal = new InputError(
    'The header file starts like JSON, but is not {"name": "value"}, [["name", "value"]] or [{"name", "value"}].',
  );
  let parsed: object;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw refusal;
  }
  const entries: unknown[][] = Array.isArray(parsed)
    ? parsed.map((entry) => (Array.isArray(entry) ? entry : [entry?.name, entry?.value]))
    : Object.entries(parsed);
  return entries.flatMap(([name, values]) =>
    [values].flat().map((value): HeaderPair => {
      if (typeof name !== 'string' || (typeof value !== 'string' && typeof value !== 'number')) throw refusal;
      return [name.trim().toLowerCase(), String(value).trim()];
    }),
  );
}
