import { randomUUID } from 'node:crypto';
import type { WireScheme } from '@hookseal/protocol';
import { atEdge, type Check, NO_TIME, withHeader } from './check.js';
import type { Draft, ProbeRequest } from './draft.js';
import { tampered, withTime } from './event-body.js';

const WHOLE_SIGNATURE = 'Refuse a request unless a whole signature, in the encoding of the scheme, matches.';
const OTHER_WINDOW = 'If its window is wider on purpose, give the probe that tolerance.';
const NO_SIGNED_ID = 'no header holds a signed id';

function bad(name: string, fix: string, build: Check['build']): Check {
  return { name, expected: '4xx', fix, build };
}

function changing(change: (draft: Draft, scheme: WireScheme) => ProbeRequest | string): Check['build'] {
  return async ({ draft, scheme }) => change(await draft(), scheme);
}

/** Changes the signature's text, and keeps what surrounds it in the header. */
function respelling(respell: (text: string, encoding: WireScheme['encoding']) => string): Check['build'] {
  return changing(({ request, good, signatureHeader }, { encoding }) => {
    const header = request.headers[signatureHeader] ?? '';
    // An ECDSA signature's text in the header differs from its `value`, so there the whole header is changed.
    const text = header.includes(good.value) ? good.value : header;
    return withHeader(request, signatureHeader, header.replace(text, respell(text, encoding)));
  });
}

export const badChecks: readonly Check[] = [
  bad(
    'forged signature',
    'Anyone can send this receiver an event. Verify the signature before anything else, and refuse a mismatch.',
    changing(({ rewrite, wrong }) => rewrite([wrong])),
  ),
  bad(
    'tampered body',
    'Verify the signature over the body that arrived. Where a hash of the body is signed, compare it with the body.',
    changing(({ request }) => ({ ...request, body: tampered(request.body) })),
  ),
  bad(
    'tampered whitespace',
    'Verify the raw bytes of the body, not a trimmed or re-serialised copy.',
    changing(({ request }) => {
      const { kind, bytes } = request.body;
      if (kind !== 'json') return 'the body is not JSON';
      return { ...request, body: { kind, bytes: Buffer.from(`${bytes}\n`) } };
    }),
  ),
  bad(
    'altered id',
    'Include the id that arrived in the signed content.',
    changing(({ rewrite, good, signs }) => (signs('id') ? rewrite([good], { id: randomUUID() }) : NO_SIGNED_ID)),
  ),
  bad('altered time', 'Include the time that arrived in the signed content.', async ({ draft, scheme }) => {
    const { request, rewrite, good, signs } = await draft({ offsetSeconds: -2 });
    if (scheme.layout.timestamp) return { ...request, body: withTime(scheme, request.body, Date.now()) };
    return signs('timestamp') ? rewrite([good], { timestamp: (await draft()).envelope.timestamp }) : NO_TIME;
  }),
  bad('altered URL', 'Include the public URL in the signed content.', async ({ draft, scheme, signedUrl }) => {
    if (!scheme.needsUrl) return 'the scheme does not sign the URL';
    return (await draft({ signedUrl: signedUrl.replace(/(?=\?)|$/, '/other') })).request;
  }),
  bad(
    'stale time',
    `Refuse a signed time older than the window, or a captured request works for ever. ${OTHER_WINDOW}`,
    atEdge('outside', -1),
  ),
  bad(
    'future time',
    `Check the window on both sides of now: compare the absolute difference. ${OTHER_WINDOW}`,
    atEdge('outside', 1),
  ),
  bad(
    'missing signature',
    'Refuse a request with no signature header. Never treat verification as optional.',
    changing(({ request, signatureHeader }) => withHeader(request, signatureHeader, undefined)),
  ),
  bad(
    'empty header',
    'Refuse a request whose signature header is empty.',
    changing(({ request, signatureHeader }) => withHeader(request, signatureHeader, '')),
  ),
  bad(
    'empty signature',
    WHOLE_SIGNATURE,
    respelling(() => ''),
  ),
  bad(
    'truncated signature',
    WHOLE_SIGNATURE,
    respelling((text) => text.slice(0, 16)),
  ),
  bad(
    'wrong encoding',
    WHOLE_SIGNATURE,
    respelling((text, encoding) => Buffer.from(text, encoding).toString(encoding === 'hex' ? 'base64' : 'hex')),
  ),
  bad(
    'non-ASCII signature',
    WHOLE_SIGNATURE,
    respelling((text) => 'é'.repeat(text.length)),
  ),
  bad(
    'missing id',
    'Refuse a request with no id header.',
    changing(({ rewrite, good, signs }) => (signs('id') ? rewrite([good], { id: '' }) : NO_SIGNED_ID)),
  ),
  bad(
    'missing time',
    'Refuse a request with no time.',
    changing(({ rewrite, good, signs }) =>
      signs('timestamp') ? rewrite([good], { timestamp: '' }) : 'no header holds a signed time',
    ),
  ),
  bad(
    'malformed time',
    'Refuse a time that does not parse. A comparison with NaN is false, so it slips past a window check.',
    async ({ draft, scheme }) => {
      const { request, signs } = await draft({ timeText: 'never' });
      return signs('timestamp') || scheme.layout.timestamp ? request : NO_TIME;
    },
  ),
];
