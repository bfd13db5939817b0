import { isIPv4 } from 'node:net';
import { ServerError } from '../errors.js';

const REGIONS = ['us', 'eu', 'in', 'ca', 'au'];

/** Where Svix's API is, and the token for it. */
export interface Source {
  /** With no slash at its end. */
  url: string;
  token: string;
}

/** Reads the source from `--url` and the environment. No error repeats a value, which may be a misplaced token. */
export function sourceOf(urlArgument: string | undefined, env: NodeJS.ProcessEnv): Source {
  const token = env.SVIX_AUTH_TOKEN?.trim();
  if (!token)
    throw new ServerError('invalid_option', 'Set SVIX_AUTH_TOKEN to the API key of the Svix environment to import.');
  if (!/^[\x21-\x7e]{1,4096}$/.test(token)) {
    throw new ServerError(
      'invalid_option',
      'SVIX_AUTH_TOKEN must be the key alone: ASCII characters without spaces, and no "Bearer".',
    );
  }
  if (urlArgument !== undefined) return { token, url: checkedUrl(urlArgument, '--url') };
  if (env.SVIX_SERVER_URL?.trim()) return { token, url: checkedUrl(env.SVIX_SERVER_URL, 'SVIX_SERVER_URL') };
  const region = REGIONS.find((each) => each === token.split('.')[1]);
  return { token, url: region ? `https://api.${region}.svix.com` : 'https://api.svix.com' };
}

function checkedUrl(given: string, name: string): string {
  const url = URL.parse(given.trim()) ?? undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new ServerError(
      'invalid_option',
      `${name} must be a URL such as https://svix.example.com, with no password or query.`,
    );
  }
  const { hostname } = url;
  const isLoopback = ['localhost', '[::1]'].includes(hostname) || (isIPv4(hostname) && hostname.startsWith('127.'));
  if (url.protocol === 'http:' && !isLoopback) {
    throw new ServerError(
      'invalid_option',
      `${name} must use https, since the token and every secret travel over it. Only loopback can use http.`,
    );
  }
  return url.origin + url.pathname.replace(/(\/api\/v1)?\/*$/, '');
}
