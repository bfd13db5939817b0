// The format of `listen --save`: remarks, and then the request as HTTP/1.1. The remarks come before the request line,
// so a sender cannot forge one. The headers are written as Latin-1, as Node reads them, so that every byte survives.
import { InputError } from '../terminal/command.js';
import { type HeaderPair, MAX_HEAD_BYTES } from './head.js';

/** A request as it came. Header names have their own letter case. */
export interface ExactRequest {
  method: string;
  target: string;
  headers: HeaderPair[];
  body: Buffer;
}

/** What `listen` knew about a request apart from its bytes. */
export interface Remarks {
  receivedMs: number;
  /** The URL that it was checked against. */
  url: string | undefined;
  scheme: string | undefined;
}

const MARK = '# Saved by hookseal listen';

export function formatSaved({ method, target, headers, body }: ExactRequest, remarks: Remarks): Buffer {
  const facts = { Received: new Date(remarks.receivedMs).toISOString(), URL: remarks.url, Scheme: remarks.scheme };
  const lines = [
    MARK,
    ...Object.entries(facts).flatMap(([name, value]) =>
      value ? `# ${name}: ${Buffer.from(value).toString('latin1')}` : [],
    ),
    `${method} ${target} HTTP/1.1`,
    ...headers.map(([name, value]) => `${name}: ${value}`),
  ];
  return Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), body]);
}

/**
 * Parses a file from `listen --save`, or returns undefined for any other capture. It allows for an editor that has
 * added a BOM or changed the line endings.
 */
export function parseSaved(bytes: Buffer): (ExactRequest & { remarks: Remarks }) | undefined {
  const text = bytes.toString('latin1', 0, MAX_HEAD_BYTES);
  const start = text.startsWith('\xef\xbb\xbf') ? 3 : 0;
  if (!text.startsWith(MARK, start)) return undefined;
  const end = /\r?\n\r?\n/.exec(text);
  const lines = text.slice(start, end?.index).split(/\r?\n/);
  const first = lines.findIndex((line) => !line.startsWith('#'));
  const remark = (name: string) => {
    const line = lines.slice(0, first).find((line) => line.startsWith(`# ${name}: `));
    return line && Buffer.from(line.slice(name.length + 4), 'latin1').toString();
  };
  const [, method, target] = /^([A-Z-]+) ([^ ]+) HTTP\/1\.1$/.exec(lines[first] ?? '') ?? [];
  const receivedMs = Date.parse(remark('Received') ?? '');
  if (!end || !method || !target || Number.isNaN(receivedMs)) throw damaged();
  const headers = lines.slice(first + 1).map((line): HeaderPair => {
    const [, name, value = ''] = /^([\w!#$%&'*+.^`|~-]+):[ \t]*(.*)$/.exec(line) ?? [];
    if (!name) throw damaged();
    return [name, value];
  });
  const remarks = { receivedMs, url: remark('URL'), scheme: remark('Scheme') };
  return { method, target, headers, body: bytes.subarray(end.index + end[0].length), remarks };
}

function damaged(): InputError {
  return new InputError(
    'The saved request is damaged. It needs its "# Received" line, a request line, "Name: value" lines and a blank line.',
  );
}
