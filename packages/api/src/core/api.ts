import { internalsOf } from '@hookseal/sender/internal';
import { match } from 'path-to-regexp';
import type { ApiOptions } from '../options.js';
import { svix } from '../svix/dialect.js';
import { v1 } from '../v1/dialect.js';
import { describeApi } from '../v1/openapi.js';
import { BASE_PATH } from '../v1/route-table.js';
import { createAuthenticator } from './auth.js';
import { type ApiAnswer, type ApiRequest, jsonAnswer } from './exchange.js';
import { Problem, toProblem } from './problem.js';
import { isPublic } from './public-route.js';
import type { Dialect, Services } from './route.js';
import { type Serve, serving } from './serve.js';

/** Answers a request, or gives nothing if its path is not the API's. It never rejects. */
export type Api = (request: ApiRequest) => Promise<ApiAnswer | undefined>;

const API_PATH = new RegExp(`^${BASE_PATH}(?=/|$)`, 'i');

/** Serves the routes under /api/v1, and their description at /openapi.json. */
export function createApi(options: ApiOptions): Api {
  const { sender, logger = console, publicUrl, signal } = options;
  const internals = internalsOf(sender);
  if (!internals) throw new TypeError('sender must be what createSender() returns.');
  const services: Services = {
    sender,
    internals,
    logger,
    publicUrl: (request) =>
      ((typeof publicUrl === 'function' ? publicUrl() : publicUrl) ?? request.mountUrl()).replace(/\/+$/, ''),
    report: () => ({ ...options.report, ...sender.describe() }),
  };
  const authenticate = createAuthenticator(services, options.adminToken);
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
            { isPublic: isPublic(route), serve: serving(route, dialect, services, signal) },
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

  return async (request) => {
    const { method } = request;
    if (request.path === '/openapi.json' && (method === 'GET' || method === 'HEAD')) {
      return jsonAnswer(200, describeApi(services.publicUrl(request)));
    }
    if (!API_PATH.test(request.path)) return undefined;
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
      const principal = served?.isPublic ? undefined : await authenticate(request);
      isAdmin = principal?.kind === 'admin';
      if (!found || !served) throw dialect.unknown(path);
      const { params } = found;
      for (const name in params) params[name] = decodeURIComponent(params[name] as string);
      return await served.serve(request, params, principal);
    } catch (err) {
      const problem = toProblem(err, isAdmin);
      if (problem.status >= 500) logger.error({ err, method, path: request.path }, 'request failed');
      return dialect.refuse(problem);
    }
  };
}
