import { hash } from 'node:crypto';
import { extname } from 'node:path';
import { contentType } from 'mime-types';
import type { ApiAnswer, ApiRequest } from '../core/exchange.js';
import { Problem } from '../core/problem.js';
import { colorSheet } from './colors.js';
import type { Portal } from './options.js';
import { brandPage, COLOR_SHEET, policyOf } from './page.js';

const PAGE = 'index.html';

async function loadAnswers(portal: Portal, hasSessions: boolean): Promise<Map<string, ApiAnswer>> {
  const { files } = await import('./console-files.js');
  const bodies = new Map(Object.entries(files).map(([name, base64]) => [name, Buffer.from(base64, 'base64')]));
  bodies.set(PAGE, Buffer.from(brandPage(String(bodies.get(PAGE)), portal, hasSessions)));
  if (portal.colors) bodies.set(COLOR_SHEET, Buffer.from(colorSheet(portal.colors)));

  const answerOf = (name: string, body: Buffer): ApiAnswer => ({
    status: 200,
    body,
    headers: {
      'content-type': contentType(extname(name)) || 'application/octet-stream',
      // An asset's name changes with its content, so it can be cached for good. It is private because a shared cache
      // may ignore the query, which holds the name.
      'cache-control': name.startsWith('assets/') ? 'private, max-age=31536000, immutable' : 'private, no-cache',
      etag: `"${hash('sha256', body, 'base64url')}"`,
      'content-security-policy': policyOf(portal),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    },
  });
  return new Map([...bodies].map(([name, body]) => [name, answerOf(name, body)]));
}

/**
 * Serves the portal's page, and its files as `?file=NAME` on the page's own path. Such a link works with or without a
 * trailing slash, and whatever prefix a proxy has removed, so no redirect is needed. The files hold no data, and need
 * no token.
 */
export function createPortal(portal: Portal, hasSessions: boolean) {
  let answers: ReturnType<typeof loadAnswers> | undefined;
  return async ({ search, header }: ApiRequest): Promise<ApiAnswer> => {
    answers ??= loadAnswers(portal, hasSessions);
    const answer = (await answers).get(new URLSearchParams(search).get('file') ?? PAGE);
    if (!answer) throw new Problem(404, 'not_found', 'The portal has no such file. Load its page again.');
    const isCached = header('if-none-match')?.includes(answer.headers.etag as string);
    return isCached ? { status: 304, headers: answer.headers } : answer;
  };
}
