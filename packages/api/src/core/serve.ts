import { parse as parseQuery } from 'node:querystring';
import type { Principal } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { type Release, SMALL_BODY_BYTES } from '../body/budget.js';
import { bodyParser, maxBytesOf, NO_BODY } from '../body/json-body.js';
import { expectedBytes } from '../body/upload.js';
import { auditing } from './audit.js';
import { authorise } from './auth.js';
import { type ApiAnswer, type ApiRequest, jsonAnswer } from './exchange.js';
import { idempotent } from './idempotency.js';
import { networkOf } from './network.js';
import { weightOf } from './pacer.js';
import { noSuchApplication, Problem } from './problem.js';
import type { PublicRoute } from './public-route.js';
import type { Call, NamedTenant, Route, Services } from './route.js';

/** What a path names: its decoded parameters, and the tenant that the dialect finds for them. */
export interface PathValues extends NamedTenant {
  named: Record<string, string>;
}

/** Who makes a request. */
interface Caller {
  principal: Principal;
  /** When the first lookups of the token and the tenant began, by `performance.now()`. */
  askedAt: number;
  /** Looks the path's tenant up again. Rejects if the caller used a tenant's token that has stopped working since. */
  lookAgain(): Promise<PathValues>;
}

/** `caller` is absent for a public route. */
export type Serve = (request: ApiRequest, values: PathValues, caller?: Caller) => Promise<ApiAnswer>;

const nothing = z.strictObject({});

/** Takes a request through one route: authorisation, validation, the handler and the audit log. */
export function serving(route: Route, services: Services, shuttingDown?: AbortSignal): Serve {
  const parseBody = route.method === 'get' ? undefined : bodyParser(route);
  const maxBytes = maxBytesOf(route);
  const { budget, pacer, writes } = services;
  const headerNames = Object.keys(route.headers?.shape ?? {});
  const canRevive = route.method !== 'get' && route.method !== 'delete' && !route.isLongPoll;
  const handle = auditing(route, services);
  const answerWith = (result: unknown) =>
    jsonAnswer(route.statusOf?.(result) ?? route.status ?? 200, route.present ? route.present(result) : result);

  const run = async (call: Call) => answerWith(await handle(call));
  const runOnce = route.method === 'post' && !route.ownsIdempotency ? idempotent(run, route, services) : run;

  function requireAccess(principal: Principal, tenant: PathValues['tenant']): void {
    authorise(principal, route.access, tenant);
    if (tenant === null && !route.makesTenant) throw noSuchApplication();
  }

  return async (request, values, caller) => {
    const { named, tenant } = values;
    if (!caller)
      return answerWith(await (route as PublicRoute).handle({ params: route.params?.parse(named) }, services));
    const { principal } = caller;
    requireAccess(principal, tenant);

    const params = route.params?.parse(named);
    const query = (route.query ?? nothing).parse(request.search ? queryOf(request.search) : {});
    const headers = route.headers?.parse(Object.fromEntries(headerNames.map((name) => [name, request.header(name)])));
    const expected = parseBody ? expectedBytes((name) => request.header(name), maxBytes) : 0;
    // On our own routes, an operator's request makes its tenant if there is none, so a deletion does not affect it.
    const needsTenant = route.isSvix || principal.tenant !== null;
    const hasWaited = needsTenant ? watchForWait() : undefined;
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
        // The tenant may have been erased while the body arrived or the request queued, and a write would bring it back.
        const latest = hasWaited?.() ? await caller.lookAgain() : values;
        let current = latest.tenant;
        // A deletion in this process can also overtake the lookups themselves.
        if (needsTenant && current && writes.hasClosedSince(current, caller.askedAt)) current = null;
        if (current !== tenant) requireAccess(principal, current);
        const { value, bytes, sources } = received ? parseBody(received) : NO_BODY;
        const body = (route.body ?? nothing).parse(value);
        const ending = () => endingOf(request, shuttingDown);
        // A tenant's token is for the application that had it, even if the path has since come to name another.
        const recordId = current ? (fields.recordIdIn(principal) ?? latest.recordId) : undefined;
        // Our own routes pass their parameters on to the sender, so each write gets the id as `sameTenant()` would give it.
        if (params && recordId && !route.isSvix) Object.assign(params, { [fields.RECORD_ID]: recordId });
        const call = {
          request,
          tenant: current ?? '',
          recordId,
          params,
          query,
          headers,
          body,
          bytes,
          sources,
          principal,
          ending,
        };
        return needsTenant && canRevive && current ? writes.track(current, runOnce(call)) : runOnce(call);
      };
      const weight = weightOf(route, received);
      return await (weight ? pacer.run(`${weight} ${tenant}`, answer) : answer());
    } finally {
      release?.(0);
    }
  };
}

/** Gives a function that says whether the event loop has turned since. A request that arrived whole is served within one turn. */
function watchForWait(): () => boolean {
  let hasTurned = false;
  setImmediate(() => {
    hasTurned = true;
  });
  return () => hasTurned;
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
