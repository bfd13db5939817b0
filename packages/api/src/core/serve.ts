import { parse as parseQuery } from 'node:querystring';
import type { Principal } from '@hookseal/sender';
import { z } from 'zod';
import { BodyBudget, type Release, SMALL_BODY_BYTES } from '../body/budget.js';
import { bodyParser, maxBytesOf, NO_BODY } from '../body/json-body.js';
import { expectedBytes } from '../body/upload.js';
import { auditing } from './audit.js';
import { authorise } from './auth.js';
import { type ApiAnswer, type ApiRequest, jsonAnswer } from './exchange.js';
import { idempotent } from './idempotency.js';
import { networkOf } from './network.js';
import { pacerOf, weightOf } from './pacer.js';
import { Problem } from './problem.js';
import type { PublicRoute } from './public-route.js';
import type { Call, Route, Services } from './route.js';

/** What a path names: its decoded parameters, and the tenant that the dialect finds for them. */
export interface PathValues {
  named: Record<string, string>;
  tenant: string | null | undefined;
}

/** `principal` is absent for a public route. */
export type Serve = (request: ApiRequest, values: PathValues, principal?: Principal) => Promise<ApiAnswer>;

const nothing = z.strictObject({});

const budgets = new WeakMap<Services, BodyBudget>();

/** The routes of one API share a budget. */
function budgetOf(services: Services): BodyBudget {
  const budget = budgets.get(services) ?? new BodyBudget();
  budgets.set(services, budget);
  return budget;
}

/** Takes a request through one route: authorisation, validation, the handler and the audit log. */
export function serving(route: Route, services: Services, shuttingDown?: AbortSignal): Serve {
  const parseBody = route.method === 'get' ? undefined : bodyParser(route);
  const maxBytes = maxBytesOf(route);
  const budget = budgetOf(services);
  const headerNames = Object.keys(route.headers?.shape ?? {});
  const handle = auditing(route, services);
  const answerWith = (result: unknown) =>
    jsonAnswer(route.statusOf?.(result) ?? route.status ?? 200, route.present ? route.present(result) : result);

  const run = async (call: Call) => answerWith(await handle(call));
  const runOnce = route.method === 'post' && !route.ownsIdempotency ? idempotent(run, route, services) : run;

  return async (request, { named, tenant }, principal) => {
    if (!principal)
      return answerWith(await (route as PublicRoute).handle({ params: route.params?.parse(named) }, services));
    authorise(principal, route.access, tenant);
    if (tenant === null && !route.makesTenant)
      throw new Problem(404, 'not_found', 'No application has that id or uid.');

    const params = route.params?.parse(named);
    const query = (route.query ?? nothing).parse(request.search ? queryOf(request.search) : {});
    const headers = route.headers?.parse(Object.fromEntries(headerNames.map((name) => [name, request.header(name)])));
    const expected = parseBody ? expectedBytes((name) => request.header(name), maxBytes) : 0;
    let release: Release | undefined;
    if (expected > SMALL_BODY_BYTES) {
      const holder = {
        tenant: tenant ?? '',
        uploader: `${principal.kind} ${principal.id} ${networkOf(request.address())}`,
      };
      release = await budget.take(holder, expected, (listener) => request.onClose(listener));
    }
    try {
      const received = parseBody && (await request.readBody(maxBytes));
      release?.(received?.length ?? 0);
      const answer = async () => {
        const { value, bytes, sources } = received ? parseBody(received) : NO_BODY;
        const body = (route.body ?? nothing).parse(value);
        const ending = () => endingOf(request, shuttingDown);
        return runOnce({
          request,
          tenant: tenant ?? '',
          params,
          query,
          headers,
          body,
          bytes,
          sources,
          principal,
          ending,
        });
      };
      const weight = weightOf(route, received);
      return await (weight ? pacerOf(services).run(`${weight} ${tenant}`, answer) : answer());
    } finally {
      release?.(0);
    }
  };
}

/** Node's parser turns every escape that is not UTF-8 into U+FFFD, which would make two different keys the same. */
function queryOf(search: string) {
  try {
    for (const escapes of search.match(/(?:%[\da-f]{2})+/gi) ?? []) decodeURIComponent(escapes);
  } catch {
    throw new Problem(
      400,
      'bad_request',
      'The query has an escape that is not UTF-8. Encode it as UTF-8, and write % as %25.',
    );
  }
  return parseQuery(search);
}

function endingOf(request: ApiRequest, shuttingDown: AbortSignal | undefined): AbortSignal {
  if (shuttingDown?.aborted) return AbortSignal.abort();
  const ending = new AbortController();
  const end = () => {
    shuttingDown?.removeEventListener('abort', end);
    ending.abort();
  };
  shuttingDown?.addEventListener('abort', end);
  request.onClose(end);
  return ending.signal;
}
