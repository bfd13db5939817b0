export const KEY_VARIABLE = 'HOOKSEAL_API_KEY';

/** Quotes text for a POSIX shell, where nothing but the quote itself has a meaning between single quotes. */
const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** Escapes the control and format characters that JSON leaves as they are, because a terminal may act on them or hide them. */
const escaped = (json: string) =>
  json.replace(/[\p{Cc}\p{Cf}]/gu, (found) =>
    found.split('').reduce((text, unit) => `${text}\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`, ''),
  );

/** A curl command that posts JSON. Without a `token`, the shell reads one from the environment variable `variable`. */
export const curlLine = (url: string, body: object, { token = '', variable = KEY_VARIABLE } = {}) =>
  [
    `curl ${quoted(url)}`,
    `-H ${token ? quoted(`Authorization: Bearer ${token}`) : `"Authorization: Bearer $${variable}"`}`,
    `-H 'Content-Type: application/json'`,
    `-d ${quoted(escaped(JSON.stringify(body)))}`,
  ].join(' \\\n  ');
