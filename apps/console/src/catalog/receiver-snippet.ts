export const FRAMEWORKS = [
  ['express', 'Express'],
  ['node', 'node:http'],
  ['web', 'Next.js'],
] as const;
export type Framework = (typeof FRAMEWORKS)[number][0];

const BUILT_IN_SCHEMES = ['standard', 'svix', 'fullstackhero', 'nene2', 'bitzorcas'];

/** A whole receiver for an endpoint, or null for a scheme of the operator's own. */
export function receiverSnippet({ url, scheme }: { url: string; scheme: string }, framework: Framework): string | null {
  if (!BUILT_IN_SCHEMES.includes(scheme)) return null;
  const isDefault = scheme === 'standard';
  // Express reads these characters as a pattern unless they are escaped.
  const route = new URL(url).pathname.replace(/[:*(){}[\]+?!\\]/g, '\\$&').replace(/['\\]/g, '\\$&');
  const { imports, serve } = {
    express: {
      imports: ["import express from 'express';"],
      serve: [
        'const app = express();',
        `app.post('${route}', receive); // before express.json()`,
        'app.listen(process.env.PORT ?? 3000);',
      ],
    },
    node: {
      imports: ["import { createServer } from 'node:http';"],
      serve: ['createServer(receive).listen(process.env.PORT ?? 3000);'],
    },
    web: { imports: [], serve: ['export const POST = (request) => receive(request);'] },
  }[framework];
  return [
    ...imports,
    `import { verifyWebhook } from '@hookseal/middleware/${framework}';`,
    ...(isDefault ? [] : [`import { ${scheme} } from '@hookseal/verifier/schemes';`]),
    '',
    '// During a rotation, set WEBHOOK_SECRET to both secrets, with a comma between.',
    "const secret = () => process.env.WEBHOOK_SECRET?.split(',');",
    '',
    `const receive = verifyWebhook({ ${isDefault ? '' : `scheme: ${scheme}, `}secret }, async (webhook) => {`,
    '  console.log(webhook.payload);',
    '});',
    '',
    ...serve,
  ].join('\n');
}
