export const KEY_VARIABLE = 'HOOKSEAL_API_KEY';

/** For a POSIX shell, where nothing but the quote itself has a meaning between single quotes. */
const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** JSON leaves these as they are, and a terminal may act on them or hide them. */
const escaped = (json: string) =>
  json.replace(/[\p{Cc}\p{Cf}]/gu, (found) =>
    found.split('').reduce((text, unit) => `${text}\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`, ''),
  );

/** A POST of JSON. Without a `token`, the shell reads one from `variable`. */
export const curlLine = (url: string, body: object, { token = '', variable = KEY_VARIABLE } = {}) =>
  [
    `curl ${quoted(url)}`,
    `-H ${token ? quoted(`Authorization: Bearer ${token}`) : `"Authorization: Bearer $${variable}"`}`,
    `-H 'Content-Type: application/json'`,
    `-d ${quoted(escaped(JSON.stringify(body)))}`,
  ].join(' \\\n  ');
