import { type Internals, internalsOf } from '@hookseal/sender/internal';
import { match } from 'path-to-regexp';
import { BodyBudget } from '../body/budget.js';
import type { CheckedOptions } from '../host/check-options.js';
import { signedIn } from '../host/session.js';
import { createPortal } from '../portal/portal.js';
import { svix } from '../svix/dialect.js';
import { refusalOfIngest } from '../svix/refusals.js';
import { v1 } from '../v1/dialect.js';
import { describeApi } from '../v1/openapi.js';
import { BASE_PATH } from '../v1/route-table.js';
import { createAuthenticator } from './auth.js';
import { type ApiAnswer, type ApiRequest, jsonAnswer } from './exchange.js';
import { Pacer } from './pacer.js';
import { Problem, toProblem } from './problem.js';
import { isPublic } from './public-route.js';
import type { Dialect, Services } from './route.js';
import { RunningWrites } from './running-writes.js';
import { type PathValues, type Serve, serving } from './serve.js';

/** Answers a request, or resolves to undefined if its path is not the API's. It never rejects. `askHost` calls the host's session hook. */
export type Api = (request: ApiRequest, askHost?: () => unknown) => Promise<ApiAnswer | undefined>;

const API_PATH = new RegExp(`^${BASE_PATH}(?=/|$)`, 'i');

/**
 * If the host's route has a parameter, the client wrote part of the mount path. This keeps a browser from reading that
 * path as another origin.
 */
const asPath = (path: string) => path.replaceAll('\\', '%5C').replace(/^\/+/, '/');

async function pathValuesOf(
  encoded: Record<string, string>,
  dialect: Dialect,
  services: Services,
): Promise<PathValues> {
  const named: PathValues['named'] = {};
  for (const name in encoded) named[name] = decodeURIComponent(encoded[name] as string);
  const { tenant, recordId } = await dialect.tenantOf(named, services);
  return { named, tenant, recordId };
}

/** Serves the routes under /api/v1, their description at /openapi.json, and the portal at the root. */
export function createApi(options: CheckedOptions): Api {
  const { sender, logger = console, publicUrl, signal } = options;
  const internals = internalsOf(sender) as Internals;
  const services: Services = {
    sender,
    internals,
    logger,
    budget: new BodyBudget(),
    pacer: new Pacer(),
    writes: new RunningWrites(),
    // This never uses the Host header. The client chooses that, and could point a portal link, with its token, at another site.
    publicUrl: (request) =>
      ((typeof publicUrl === 'function' ? publicUrl() : publicUrl) ?? asPath(request.mountUrl())).replace(/\/+$/, ''),
    report: () => ({ ...options.report, ...sender.describe() }),
  };
  const authenticate = createAuthenticator(services, options.adminToken);
  const portal = options.portal && createPortal(options.portal, options.session !== undefined);
  const dialects = options.svix ? [svix, v1] : [v1];
  const paths = dialects.flatMap((dialect) =>
    [...new Set(dialect.routes.map(({ path }) => path))].map((path) => ({
      dialect,
      matches: match<Record<string, string>>(path.replace(/\{(\w+)\}/g, ':$1'), { decode: false }),
      methods: new Map<string, { isPublic: boolean; serve: Serve }>(
        dialect.routes
          .filter((route) => route.path === path)
          .map((route) => [
            route.method.toUpperCase(),
            { isPublic: isPublic(route), serve: serving(route, services, signal) },
          ]),
      ),
    })),
  );

  function find(path: string) {
    for (const { matches, dialect, methods } of paths) {
      const found = matches(path);
      if (found) return { dialect, methods, params: found.params };
    }
  }

  function refuse(err: unknown, { method, path }: ApiRequest, dialect: Dialect, isAdmin: boolean): ApiAnswer {
    const problem = toProblem(err, isAdmin);
    if (problem.status >= 500) logger.error({ err, method, path }, 'request failed');
    return dialect.refuse(problem);
  }

  async function serveDocument(request: ApiRequest): Promise<ApiAnswer | undefined> {
    const refusal = options.svix && refusalOfIngest(request.path);
    if (refusal) return svix.refuse(refusal);
    if (request.method !== 'GET' && request.method !== 'HEAD') return undefined;
    if (request.path === '/openapi.json') return jsonAnswer(200, describeApi(services.publicUrl(request)));
    return request.path === '/' ? portal?.(request) : undefined;
  }

  return async (request, askHost) => {
    const { method } = request;
    if (!API_PATH.test(request.path)) return serveDocument(request).catch((err) => refuse(err, request, v1, false));
    if (askHost) request.session = () => signedIn(askHost, request, services.publicUrl(request));
    const path = request.path.slice(BASE_PATH.length);
    const found = find(path);
    const dialect = found?.dialect ?? (dialects.find((each) => each.unknown(path)) as Dialect);
    let isAdmin = false;
    try {
      const served = found?.methods.get(method === 'HEAD' ? 'GET' : method);
      if (found && !served) {
        const allow = [...found.methods.keys()].join(', ');
        throw new Problem(405, 'method_not_allowed', `This route takes ${allow}.`, { headers: { allow } });
      }
      let early: Promise<PathValues> | undefined;
      const findEarly = () => {
        early = found && pathValuesOf(found.params, dialect, services);
        // If the token is refused, nothing awaits this lookup, so its failure must not become an unhandled rejection.
        early?.catch(() => {});
      };
      const askedAt = performance.now();
      const principal = served?.isPublic ? undefined : await authenticate(request, findEarly);
      isAdmin = principal?.kind === 'admin';
      if (!found || !served) throw dialect.unknown(path);
      const lookUp = () => pathValuesOf(found.params, dialect, services);
      const lookAgain = async () => {
        // Erasing a tenant ends its own tokens. It does not affect the host's sessions or the operator's tokens.
        const mayHaveEnded = principal?.tenant && principal.kind !== 'session';
        const [values] = await Promise.all([lookUp(), mayHaveEnded && authenticate(request)]);
        return values;
      };
      return await served.serve(request, await (early ?? lookUp()), principal && { principal, askedAt, lookAgain });
    } catch (err) {
      return refuse(err, request, dialect, isAdmin);
    }
  };
}
