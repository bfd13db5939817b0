// A platform may respell a URL on its way to the app. These are the spellings that it can have had before. They are made
// by editing text, because new URL() also resolves dot segments, which would let one route pass for another.

const PARTS = /^(https?:\/\/[^/?#]*)([^?#]*)(\?[^#]*)?(.*)/is;
/** A longer URL is not respelled: no provider sends one. */
const MAX_URL_LENGTH = 8192;
// The spellings are limited, because each one hashes the whole body, and an unverified caller chooses both the URL and
// the body.
const MAX_SPELLINGS = 48;
const MIN_SPELLINGS = 4;
const BUDGET_BYTES = 8 * 1024 * 1024;

const percentEncode = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
const lowerHex = (text: string) => text.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase());
const asForm = (text: string) => encodeURIComponent(text).replace(/[!'()~]/g, percentEncode);

/** How encoders write a name or a value. None leaves bare a character that would end it or change it. */
const ENCODERS: readonly ((text: string) => string)[] = [
  encodeURIComponent,
  (text) => encodeURIComponent(text).replace(/[!'()*]/g, percentEncode),
  asForm,
  (text) => text.replace(/[^\w!$'()*,./:=?@[\]~-]+/g, encodeURIComponent),
  (text) => lowerHex(encodeURIComponent(text)),
];

/**
 * These undo some or all of the escaping that a Web `Request` applies. The last applies it, for a sender that signs the
 * escaped form.
 */
const NORMALISERS: readonly ((target: string) => string)[] = [
  (target) => target.replaceAll('%27', "'"),
  (target) => target.replace(/%(?:2[27]|3[CE]|5E|60|7[BD])|(?:%[89A-F][\dA-F])+/g, decodeURIComponent),
  (target) => target.replace(/[^!-~]+|["<>]/g, encodeURIComponent).replace(/\?.*/, (q) => q.replaceAll("'", '%27')),
];

/** A query's decoded names and values, in order. Throws if one is not encoded UTF-8. */
export function parametersOf(query: string): [name: string, value: string][] {
  const decode = (text = '') => decodeURIComponent(text.replaceAll('+', ' '));
  return query.split('&').map((pair) => {
    const [name, value] = pair.split(/=(.*)/s);
    return [decode(name), decode(value)];
  });
}

/** Spellings to try once `url` has failed: `known` ones that mean the same, then the likeliest of each. */
export function otherSpellings(url: string, known: readonly string[], bodyLength: number): string[] {
  if (url.length > MAX_URL_LENGTH) return [];
  const limit = Math.max(MIN_SPELLINGS, Math.min(MAX_SPELLINGS, Math.floor(BUDGET_BYTES / bodyLength)));
  const found = new Set([url, ...known]);
  for (const each of [url, ...known]) {
    if (found.size > limit) break;
    for (const spelling of spellingsOf(each)) found.add(spelling);
  }
  return [...found].slice(1, limit + 1);
}

function spellingsOf(url: string): string[] {
  const [, origin, path = '', query = '', fragment = ''] = PARTS.exec(url) ?? [];
  if (origin === undefined) return [];
  const targets = [
    path + query,
    ...NORMALISERS.flatMap((normalise) => unlessMalformed(() => [normalise(path + query)])),
    ...unlessMalformed(() => queriesLike(query)).map((each) => path + each),
    ...(path.length > 1 ? [] : [(path ? '' : '/') + query]),
  ];
  const port = /^https/i.test(origin) ? ':443' : ':80';
  const bare = origin.endsWith(port) ? origin.slice(0, -port.length) : origin;
  const origins = /:\d+$/.test(bare) ? [origin] : [origin, bare === origin ? origin + port : bare];
  return targets.flatMap((target) => origins.map((each) => each + target + fragment));
}

function queriesLike(query: string): string[] {
  if (query.length <= 1) return [''];
  const parameters = parametersOf(query.slice(1));
  const encoded = ENCODERS.map((encode) => {
    const pairs = parameters.map(([name, value]) => `${encode(name).replaceAll('=', '%3D')}=${encode(value)}`);
    return `?${pairs.join('&')}`;
  });
  return [query, ...encoded]
    .flatMap((each) => [each.replaceAll('+', '%20'), each.replaceAll('%20', '+')])
    .flatMap((each) => [each, each.replace(/((?:^\?|&)[^&=]+)=(?=&|$)/g, '$1')]);
}

function unlessMalformed(spell: () => string[]): string[] {
  try {
    return spell();
  } catch {
    return [];
  }
}
