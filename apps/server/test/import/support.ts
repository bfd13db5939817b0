import { internalsOf } from '@hookseal/sender/internal';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { listen } from '../../../../test-support/listen.js';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { importCommand } from '../../src/import/command.js';
import { openSender } from '../../src/open-sender.js';

const logger = pino({ enabled: false });
export const TOKEN = 'testsk_token-of-the-mock';
export const secretOf = (byte) => `whsec_${Buffer.alloc(24, byte).toString('base64')}`;

/** Runs the command against a loopback `url`, and gives its exit status and what it printed. */
export async function runImport(url, options, args = [], token = TOKEN, timeoutMs = 10_000) {
  const lines = [];
  const status = await importCommand(['svix', '--url', url, ...args], {
    env: { SVIX_AUTH_TOKEN: token },
    options,
    logger,
    write: (line) => lines.push(line),
    patience: { timeoutMs, firstRetryMs: 1 },
  });
  return { status, lines, text: lines.join('\n') };
}

/**
 * Serves `apps` and `types` as Svix would, two to a page. An endpoint's `secret`, `headers`, `sensitive` and `transformation`
 * have routes of their own. `intercept(path, response)` returns true for a request that it takes.
 */
export async function mockSvix() {
  const mock = { apps: [], types: [], requests: [], intercept: () => false, url: '' };
  const shown = ({ endpoints, secret, headers, sensitive, transformation, ...item }) => item;
  function answer({ pathname, searchParams }) {
    const [kind, appId, , id, part] = pathname.split('/').slice(3);
    const endpoints = mock.apps.find((app) => app.id === appId)?.endpoints;
    if (id === undefined) {
      const items = kind === 'event-type' ? mock.types : appId ? endpoints : mock.apps;
      const end = Number(searchParams.get('iterator')) + 2;
      return items && { data: items.slice(end - 2, end).map(shown), done: end >= items.length, iterator: `${end}` };
    }
    const endpoint = endpoints?.find((each) => each.id === id);
    if (!endpoint || !part) return endpoint && shown(endpoint);
    const { secret = secretOf(1), headers = {}, sensitive = [], transformation = { enabled: false } } = endpoint;
    return { secret: { key: secret }, headers: { headers, sensitive }, transformation }[part];
  }
  ({ url: mock.url } = await listen(async (req, res) => {
    const url = new URL(req.url, mock.url);
    mock.requests.push({ method: req.method, path: url.pathname, at: performance.now() });
    if (await mock.intercept(url.pathname, res)) return;
    if (req.headers.authorization !== `Bearer ${TOKEN}`) {
      return res
        .writeHead(401)
        .end(JSON.stringify({ code: 'authentication_failed', detail: req.headers.authorization }));
    }
    const body = answer(url);
    res.writeHead(body ? 200 : 404).end(JSON.stringify(body ?? { code: 'not_found' }));
  }));
  return mock;
}

/** A mock with one application, `acme`, and a sender on the store to import into. It is not started, so it sends nothing. */
export async function withMock(endpoints = [{}], more = {}) {
  const svix = await mockSvix();
  const options = { dataDir: tempDir(), allowLoopback: true, ...more };
  const { sender, close } = await openSender(options, logger);
  onTestFinished(close);
  const app = {
    id: 'app_2MixedCase',
    uid: 'acme',
    name: 'Acme',
    metadata: {},
    endpoints: endpoints.map((each, index) => ({ id: `ep_Xy${index}`, url: `${svix.url}/hooks`, version: 1, ...each })),
  };
  svix.apps.push(app);
  const ref = (index = 0) => ({ tenant: 'acme', id: `ep_Xy${index}` });
  return {
    svix,
    app,
    sender,
    options,
    ref,
    reveal: internalsOf(sender).reveal,
    get: (index = 0) => sender.endpoints.get(ref(index)),
    run: (...args) => runImport(svix.url, options, args),
  };
}
