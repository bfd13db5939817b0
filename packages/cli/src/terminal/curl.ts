// Linux allows one argument 128 KiB. printf is built into the shell, so it has no such limit.
const MAX_ARGUMENT_BYTES = 64 * 1024;

interface Request {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: Buffer;
}

/** One line for a POSIX shell that sends exactly this request. */
export function curlLine({ method, url, headers, body }: Request): string {
  const words = ['curl -sS -i --globoff --path-as-is', method === 'HEAD' ? '--head' : `-X ${method}`, quote(url)];
  // To curl, "Name:" removes a header and "Name;" sends it empty.
  for (const [name, value] of Object.entries(headers))
    words.push('-H', quote(value ? `${name}: ${value}` : `${name};`));
  const curl = words.join(' ');
  if (body.length === 0 && /^(GET|HEAD)$/.test(method)) return curl;
  const text = body.toString('latin1');
  // A terminal or a clipboard may change anything but printable ASCII, and shells disagree about backslashes.
  if (body.length <= MAX_ARGUMENT_BYTES && !/[^ -~]|\\/.test(text)) return `${curl} --data-raw ${quote(text)}`;
  const format = text.replace(/^-|[^ -~]|[\\%']/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return `printf '${format}' | ${curl} --data-binary @-`;
}

function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
