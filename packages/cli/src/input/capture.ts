import { InputError } from '../terminal/command.js';
import { addLine, bare, CURL_REMARK, type Head, headerValue, lowerCased, MAX_HEAD_BYTES, refuseUtf16 } from './head.js';
import { parseSaved, type Remarks } from './saved.js';

export interface Capture extends Head {
  body: Buffer;
  /** What the user should know of how the body was read. */
  notes: string[];
  /** Set only for a file that `listen --save` wrote. */
  remarks?: Remarks;
}

/** A blank line at which the request's headers may end. */
interface Split {
  headerCount: number;
  bodyStart: number;
}

const LF = 0x0a;
const APART = 'pass the parts with --headers and --body';
const MAX_SPLITS = 1000;

/** Reads a whole HTTP request. The head may be untidy; the body's bytes are never changed. */
export function parseCapture(bytes: Buffer): Capture {
  refuseUtf16('request', bytes);
  const saved = parseSaved(bytes);
  // In a file from `listen --save`, the headers end at the first blank line, whatever the body looks like.
  const { head, splits } = saved
    ? {
        head: { ...saved, headers: lowerCased(saved.headers) },
        splits: [{ headerCount: saved.headers.length, bodyStart: bytes.length - saved.body.length }],
      }
    : scanHead(bytes);
  const candidates = splits.map(({ headerCount, bodyStart }) => {
    const headers = head.headers.slice(0, headerCount);
    const isChunked = /chunked/i.test(headerValue(headers, 'transfer-encoding') ?? '');
    const length = Number.parseInt(headerValue(headers, 'content-length') ?? '', 10);
    return { headers, isChunked, length, rest: bytes.subarray(bodyStart) };
  });
  const chunked = candidates.find(({ isChunked, rest }) => isChunked && chunkSizeAt(rest, 0));
  if (chunked) return { ...head, headers: chunked.headers, body: dechunk(chunked.rest), notes: [] };

  // Content-Length shows which blank line really ends the headers, and whether a final newline belongs to the body or
  // was added by an editor.
  const sized = candidates.filter(({ isChunked, length }) => !isChunked && length >= 0);
  const fitting =
    sized.find(({ length, rest }) => rest.length === length) ??
    sized.find(({ length, rest }) => rest.length > length && isBlank(rest.subarray(length)));
  if (fitting) return { ...head, headers: fitting.headers, body: fitting.rest.subarray(0, fitting.length), notes: [] };

  const last = candidates.find(({ headers }) => headers.length === head.headers.length);
  if (!last || (last !== candidates[0] && !(last.length >= 0))) {
    throw new InputError(`It is unclear at which blank line the headers end. Add Content-Length, or ${APART}.`);
  }
  const { rest, length } = last;
  if (rest.length === 0 && length > 0) throw new InputError(`The request has no body, despite its length: ${APART}.`);
  const note = `Content-Length is ${length}, but the saved body has ${rest.length} bytes. All of them were checked.`;
  return { ...head, body: rest, notes: length >= 0 ? [note] : [] };
}

function scanHead(bytes: Buffer): { head: Head; splits: Split[] } {
  const head: Head = { headers: [] };
  const splits: Split[] = [];
  let isTranscript = false;
  let start = 0;
  for (let number = 1; start < bytes.length && splits.length < MAX_SPLITS; number++) {
    const end = bytes.indexOf(LF, start) + 1 || bytes.length;
    if (end > MAX_HEAD_BYTES) {
      if (splits.length > 0) break;
      throw new InputError(`The request's headers are over ${MAX_HEAD_BYTES / 1024} KiB. Check the file.`);
    }
    const raw = bytes.toString('utf8', start, end).trim();
    start = end;
    if (splits.length === 0) isTranscript ||= raw.startsWith('>');
    if (CURL_REMARK.test(raw) && (splits.length === 0 || isTranscript)) {
      if (splits.length === 0) continue;
      throw new InputError(`This is the output of curl -v, which leaves out the body: ${APART}.`);
    }
    const line = isTranscript ? bare(raw) : raw;
    if (line === '') {
      if (head.headers.length > 0) splits.push({ headerCount: head.headers.length, bodyStart: end });
    } else if (line.includes('\r') || !addLine(head, line)) {
      if (splits.length > 0) break;
      throw new InputError(
        `Line ${number} of the request is not "POST /path HTTP/1.1" or "Name: value". ` +
          `End lines with LF or CRLF and put a blank one before the body, or ${APART}.`,
      );
    }
  }
  if (head.headers.length === 0) throw new InputError(`The request has no headers. Save all of it, or ${APART}.`);
  if (splits.length === 0) splits.push({ headerCount: head.headers.length, bodyStart: bytes.length });
  return { head, splits };
}

function isBlank(bytes: Buffer): boolean {
  return bytes.every((byte) => byte === LF || byte === 0x0d || byte === 0x20 || byte === 0x09);
}

function chunkSizeAt(bytes: Buffer, offset: number): { size: number; start: number } | undefined {
  const line = /^([\da-f]{1,8})(?:;[^\r\n]*)?(?:\r?\n|$)/i.exec(bytes.toString('latin1', offset, offset + 256));
  return line ? { size: Number.parseInt(line[1] as string, 16), start: offset + line[0].length } : undefined;
}

function dechunk(bytes: Buffer): Buffer {
  const body = Buffer.alloc(bytes.length);
  let length = 0;
  let chunk = chunkSizeAt(bytes, 0);
  while (chunk) {
    if (chunk.size === 0) return body.subarray(0, length);
    const end = chunk.start + chunk.size;
    const lineEnd = /^\r?\n/.exec(bytes.toString('latin1', end, end + 2));
    if (!lineEnd) break;
    length += bytes.copy(body, length, chunk.start, end);
    chunk = chunkSizeAt(bytes, end + lineEnd[0].length);
  }
  throw new InputError(`The chunked body is cut short, or a chunk is not its stated size. Save it again, or ${APART}.`);
}
