const ENDS_A_HOST = /[/\\?#]/;

/** Joined as text, since `URL` would normalise a path and query that some schemes sign. */
export function absoluteUrl(protocol: string, host: string | undefined, target: string): string {
  // A request sent as to a proxy names its whole URL.
  if (!target.startsWith('/')) return target;
  // The caller controls the Host header, and must not be able to hide another route's path in it.
  return `${protocol}://${host && !ENDS_A_HOST.test(host) ? host : 'localhost'}${target}`;
}
