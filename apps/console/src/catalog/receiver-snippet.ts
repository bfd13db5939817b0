import type { Endpoint } from '../api/types';
import { librarySnippets, pullingSnippet, type Snippet } from './library-snippets';

const FRAMEWORKS = { express: 'Express', node: 'node:http', web: 'Next.js' };
const STANDARD_SCHEMES = ['standard', 'svix'];
const BUILT_IN_SCHEMES = [...STANDARD_SCHEMES, 'fullstackhero', 'nene2', 'bitzorcas'];

/** A URL's path as an Express route, with the characters escaped that Express would read as a pattern. */
const routeOf = (url: string) => new URL(url).pathname.replace(/[:*(){}[\]+?!\\]/g, '\\$&').replace(/['\\]/g, '\\$&');

/** The lines that follow the imports in every snippet that uses Hookseal's own library. */
const preamble = (scheme: string) => [
  ...(scheme === 'standard' ? [] : [`import { ${scheme} } from '@hookseal/verifier/schemes';`]),
  '',
  '// During a rotation, set WEBHOOK_SECRET to both secrets, with a comma between.',
  "const secret = () => process.env.WEBHOOK_SECRET?.split(',');",
  '',
];
const optionsFor = (scheme: string) => (scheme === 'standard' ? 'secret' : `scheme: ${scheme}, secret`);
const HANDLER = 'async (webhook) => {\n  console.log(webhook.payload);\n}';

function ownReceiver({ url, scheme }: Endpoint, framework: keyof typeof FRAMEWORKS): Snippet {
  const { imports, serve } = {
    express: {
      imports: ["import express from 'express';"],
      serve: [
        'const app = express();',
        `app.post('${routeOf(url)}', receive); // before express.json()`,
        'app.listen(process.env.PORT ?? 3000);',
      ],
    },
    node: {
      imports: ["import { createServer } from 'node:http';"],
      serve: ['createServer(receive).listen(process.env.PORT ?? 3000);'],
    },
    web: { imports: [], serve: ['export const POST = (request) => receive(request);'] },
  }[framework];
  const lines = [
    ...imports,
    `import { verifyWebhook } from '@hookseal/middleware/${framework}';`,
    ...preamble(scheme),
    `const receive = verifyWebhook({ ${optionsFor(scheme)} }, ${HANDLER});`,
    '',
    ...serve,
  ];
  return {
    label: FRAMEWORKS[framework],
    file: framework === 'web' ? 'route.js' : 'receiver.mjs',
    code: lines.join('\n'),
  };
}

function ownReader({ scheme }: Endpoint, pullUrl: string): Snippet {
  const lines = [
    "import { createPullWorker } from '@hookseal/verifier/pull';",
    ...preamble(scheme),
    `const from = { url: ${JSON.stringify(pullUrl)}, token: process.env.PULL_TOKEN };`,
    `const worker = createPullWorker({ from, ${optionsFor(scheme)} });`,
    `worker.start(${HANDLER});`,
  ];
  return { label: 'Node', file: 'reader.mjs', code: lines.join('\n') };
}

/**
 * Complete receivers that verify an endpoint's deliveries, built on published libraries and on Hookseal's own. `algorithms`
 * are those of the endpoint's active and prepared keys. There are no snippets for a scheme that the operator defined.
 */
export function receiverSnippets(
  endpoint: Endpoint,
  algorithms: string[],
  pullUrl: string,
): Record<'published' | 'own', Snippet[]> {
  const { url, scheme, pull, batch, verification } = endpoint;
  if (!BUILT_IN_SCHEMES.includes(scheme)) return { published: [], own: [] };
  const isStandard = STANDARD_SCHEMES.includes(scheme) && algorithms.every((each) => each === 'hmac');
  if (pull) return { published: isStandard ? [pullingSnippet(pullUrl)] : [], own: [ownReader(endpoint, pullUrl)] };
  const needs = { batches: batch !== null, challenges: verification !== null };
  return {
    published: isStandard ? librarySnippets(needs, routeOf(url)) : [],
    own: (['express', 'node', 'web'] as const).map((framework) => ownReceiver(endpoint, framework)),
  };
}
