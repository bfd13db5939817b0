const FLAGS: Record<string, string> = {
  toleranceSeconds: '--tolerance',
  timeoutSeconds: '--timeout',
  publicUrl: '--public-url',
  '`verifyToken`': '--verify-token',
  '`scheme`': '--scheme',
  '`now`': '--now',
};
const OPTION = new RegExp(Object.keys(FLAGS).join('|'), 'g');

/** Rewrites a library's message so that it names the command's flags in place of the library's options. */
export function withFlagNames(message: string): string {
  return message
    .replace(/^(keys\[\d+\]\.secret|secret(\[\d+\])?) /, 'The secret ')
    .replace(/^(body|id|type) /, '--$1 ')
    .replace(/^`(source|queue|state|type|id|cursor|schema|prefix)` /, '--$1 ')
    .replace(OPTION, (option) => FLAGS[option] as string);
}
