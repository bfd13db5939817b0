import type { Context } from '../../context.js';
import { SenderError } from '../../model/errors.js';

/** The egress rules, for a URL that someone has typed. A space in it is a slip, which parsing would turn into %20. */
export function checkGivenUrl({ egress }: Context, destination: Parameters<Context['egress']['check']>[0]) {
  if (/\p{Zs}/u.test(destination.url.trim())) {
    throw new SenderError('url_refused', 'The URL has a space in it. Remove it, or write it as %20.', {
      rule: 'malformed',
    });
  }
  return egress.check(destination);
}
