import { atEdge, type Check, withHeader } from './check.js';
import type { Draft, ProbeRequest } from './draft.js';
import { withOddBytes } from './event-body.js';

const EVERY_SIGNATURE = 'Try every signature in the header and accept if any matches, or key rotation loses events.';
const WINDOW = "Allow the whole window on both sides of now, and check the receiver's clock.";
const OTHER_WINDOW = 'If its window is narrower on purpose, give the probe that tolerance.';

function withList(build: (draft: Draft) => ProbeRequest | string): Check['build'] {
  return async ({ scheme, draft }) =>
    scheme.signsWithEveryKey ? build(await draft()) : 'the scheme has room for one signature';
}

export const plainCheck: Check = {
  name: 'valid request',
  expected: '2xx',
  fix:
    'The secret or the scheme is the likely cause: give the probe those of the receiver. If they match, give it a ' +
    'body that the receiver accepts, and the public URL if the scheme signs it, and check that raw bytes are verified.',
  build: async ({ draft }) => (await draft()).request,
};

export const validChecks: readonly Check[] = [
  {
    name: 'odd bytes',
    expected: '2xx',
    fix: 'Verify the raw bytes of the body. Do not parse, trim or re-serialise it first.',
    async build({ draft }) {
      if ((await draft()).request.body.kind === 'opaque') return 'the body is neither JSON nor a form';
      return (await draft({ respell: withOddBytes })).request;
    },
  },
  {
    name: 'non-ASCII text',
    expected: '2xx',
    fix: 'Verify the raw bytes of the body, and decode them as UTF-8 only afterwards.',
    build: async ({ draft, body }) =>
      body ? 'the text of a given body is kept' : (await draft({ note: 'Grüße, 世界 🦭' })).request,
  },
  {
    name: 'header case',
    expected: '2xx',
    fix: 'Look headers up without regard to letter case.',
    async build({ draft, scheme }) {
      const { request } = await draft();
      const recased = Object.entries(request.headers).map(([name, value]) => [
        scheme.headerNames.includes(name) ? name.toUpperCase() : name,
        value,
      ]);
      return { ...request, headers: Object.fromEntries(recased) };
    },
  },
  {
    name: 'good signature first',
    expected: '2xx',
    fix: EVERY_SIGNATURE,
    build: withList(({ rewrite, good, wrong }) => rewrite([good, wrong])),
  },
  {
    name: 'good signature last',
    expected: '2xx',
    fix: EVERY_SIGNATURE,
    build: withList(({ rewrite, good, wrong }) => rewrite([wrong, good])),
  },
  {
    name: 'beside unknown versions',
    expected: '2xx',
    fix: 'Skip signatures of a version that you do not know, and try the rest.',
    build: withList(({ rewrite, good, wrong, signatureHeader }) => {
      const request = rewrite([wrong, good, wrong]);
      const parts = request.headers[signatureHeader]?.split(wrong.value) ?? [];
      const renamed = parts.map((part, index) => (index < 2 ? part.replace(/\d+[a-z]?(?=[,=]$)/, '99') : part));
      if (String(renamed) === String(parts)) return 'the signatures name no version';
      return withHeader(request, signatureHeader, renamed.join(wrong.value));
    }),
  },
  { name: 'old, inside the window', expected: '2xx', fix: `${WINDOW} ${OTHER_WINDOW}`, build: atEdge('inside', -1) },
  { name: 'ahead, inside the window', expected: '2xx', fix: `${WINDOW} ${OTHER_WINDOW}`, build: atEdge('inside', 1) },
  {
    name: 'duplicate',
    expected: '2xx',
    repeats: true,
    fix: 'Answer 2xx to an event that is already handled. Any other answer makes the sender try again.',
    build: plainCheck.build,
  },
];
