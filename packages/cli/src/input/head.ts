import { InputError, UsageError } from '../terminal/command.js';

export type HeaderPair = [name: string, value: string];

/** A request without its body. Header names are in lower case. */
export interface Head {
  method?: string | undefined;
  target?: string | undefined;
  headers: HeaderPair[];
}

// Sixteen times what Node's HTTP server accepts.
export const MAX_HEAD_BYTES = 256 * 1024;

const REQUEST_LINE = /^([a-z]+)\s+(\/\S*|https?:\/\/\S+)(?:\s+HTTP\/[\d.]+)?$/i;
const HEADER_LINE = /^(:?[\w!#$%&'*+.^`|~-]+)\s*:(.*)$/s;
/** What `curl -v` prints around the request: remarks, the response, counts of bytes, and its progress meter. */
export const CURL_REMARK = /^(?:[*<](?:\s|$)|[{}] \[\d+ bytes data\]|Note: Unnecessary use)/;

/** A line without its padding, a byte order mark or the `>` of `curl -v`. */
export function bare(line: string): string {
  return line.trim().replace(/^>\s*/, '');
}

function headerIn(line: string): HeaderPair | undefined {
  const [, name, value = ''] = HEADER_LINE.exec(line) ?? [];
  return name === undefined ? undefined : [name.toLowerCase(), value.trim()];
}

/** Adds a line from `bare()` to the head. Returns false unless it is a header, or a request line that comes first. */
export function addLine(head: Head, line: string): boolean {
  const request = head.method === undefined && head.headers.length === 0 && REQUEST_LINE.exec(line);
  if (request) {
    head.method = request[1]?.toUpperCase();
    head.target = request[2];
    return true;
  }
  const header = headerIn(line);
  if (header) head.headers.push(header);
  return header !== undefined;
}

export function headerValue(headers: readonly HeaderPair[], name: string): string | undefined {
  const values = headers.filter(([own]) => own === name).map(([, value]) => value);
  return values.length === 0 ? undefined : values.join(', ');
}

export function lowerCased(headers: readonly HeaderPair[]): HeaderPair[] {
  return headers.map(([name, value]) => [name.toLowerCase(), value]);
}

/** The headers, where each header in `given` replaces those of the same name. */
export function replacing(headers: readonly HeaderPair[], given: readonly HeaderPair[]): HeaderPair[] {
  return [...headers.filter(([name]) => headerValue(given, name) === undefined), ...given];
}

/** The URL that the request names. `protocol` is used when nothing in the request gives one. */
export function urlIn({ target, headers }: Head, protocol: string): string | undefined {
  const first = (name: string) => headerValue(headers, name)?.split(',')[0];
  const path = target ?? first(':path');
  if (!path?.startsWith('/')) return path;
  const host = first('x-forwarded-host') ?? first('host') ?? first(':authority');
  return host && `${first('x-forwarded-proto') ?? first(':scheme') ?? protocol}://${host}${path}`;
}

/** The values of `--header`. */
export function headerOptions(lines: readonly string[] = []): HeaderPair[] {
  return lines.map((line) => {
    const header = headerIn(line.trim());
    if (header && /^[\t -~]*$/.test(header[1]) && !header[0].startsWith(':')) return header;
    throw new UsageError('--header must be "Name: value", in ASCII on one line.');
  });
}

export function refuseUtf16(what: string, bytes: Buffer): void {
  if (bytes.subarray(0, 4).includes(0)) {
    throw new InputError(`The ${what} is UTF-16 or binary. Save it as UTF-8, with the body's bytes unchanged.`);
  }
}
