import type { Principal, Scope, Sender } from '@hookseal/sender';
import { fields, type Internals } from '@hookseal/sender/internal';
import type { z } from 'zod';
import type { BodyBudget } from '../body/budget.js';
import type { BodyLimits } from '../body/json-body.js';
import type { Logger } from '../options.js';
import type { ApiAnswer, ApiRequest, JsonText } from './exchange.js';
import type { Pacer } from './pacer.js';
import type { Problem } from './problem.js';
import type { RunningWrites } from './running-writes.js';

/** Who may use a route: the holder of a scope, the admin, or anyone who is signed in. */
export type Access = Scope | 'admin' | 'anyone';

export interface Services {
  sender: Sender;
  internals: Internals;
  logger: Logger;
  /** Limits the memory that the bodies of all routes' requests take together. */
  budget: BodyBudget;
  /** Queues each tenant's heavy requests, across all routes. */
  pacer: Pacer;
  writes: RunningWrites;
  /** Where people reach the portal, with no slash at its end. */
  publicUrl(request: ApiRequest): string;
  report(): object;
}

export interface Call<Params = unknown, Query = unknown, Body = unknown, Headers = unknown> {
  request: ApiRequest;
  /** The tenant that the path names, which the principal may reach. Empty if it names none. */
  tenant: string;
  /** The application's id, on Svix's routes or for a tenant's own token. A write gets it through `sameTenant()`. */
  recordId?: string | undefined;
  params: Params;
  query: Query;
  body: Body;
  headers: Headers;
  /** The body as it came. */
  bytes: Uint8Array;
  /** The text of each member of the body, as the client wrote it. */
  sources: Map<string, string>;
  principal: Principal;
  /** For a long poll: gives a signal that aborts when the client hangs up or the server shuts down. */
  ending(): AbortSignal;
}

/**
 * The part of a write's input that names the call's tenant. The write then stores nothing if any process has deleted the
 * application since it was looked up. With the name alone, it would make the tenant anew or reach a later one.
 */
export const sameTenant = ({
  tenant,
  recordId,
}: Pick<Call, 'tenant' | 'recordId'>): { tenant: string; [key: symbol]: unknown } => ({
  tenant,
  [fields.RECORD_ID]: recordId,
});

/** The tenant that a path's parameters name: null if there is no such tenant, and undefined if they name none. */
export interface NamedTenant extends Pick<Call, 'recordId'> {
  tenant: string | null | undefined;
}

export type Fields<Output> = z.ZodType<Output> & Pick<z.ZodObject, 'shape'>;

/** The whole definition of a route. Validation, authorisation, the audit log and the OpenAPI document are derived from it. */
export interface Route<Params = unknown, Query = unknown, Body = unknown, Headers = unknown, Answer = unknown> {
  /** OpenAPI's `operationId`. */
  name: string;
  summary: string;
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** Under /api/v1. A tenant in it is checked against the principal's. */
  path: string;
  access: Access;
  params?: Fields<Params>;
  query?: Fields<Query>;
  headers?: Fields<Headers>;
  body?: z.ZodType<Body>;
  bodyLimits?: BodyLimits;
  /** The body is not JSON. The handler takes its `bytes`. */
  takesBytes?: true;
  /** The handler honours `Idempotency-Key` itself. For every other POST, the core does. */
  ownsIdempotency?: true;
  /** Running it twice changes nothing more, so a repeat that finds no answer for its `Idempotency-Key` runs again. */
  isSafeToRepeat?: true;
  /** The handler also runs if the path's tenant does not exist, usually to create it. `call.tenant` is then empty. */
  makesTenant?: true;
  /** The route is one of Svix's, whose paths name an application that can be deleted. */
  isSvix?: true;
  /** The handler can wait for as long as the client asks, so the deletion of an application does not wait for it. */
  isLongPoll?: true;
  /** Default 200. */
  status?: 201 | 202 | 204;
  /** Chooses the status, for a route whose status depends on what the handler did. */
  statusOf?(answer: Answer): number;
  response: z.ZodType<Answer>;
  /**
   * The audit entry to add once the handler has succeeded. By default its target is the path's `id`, and its tenant is
   * the path's tenant.
   */
  audit?: {
    action: string;
    /** Gives undefined if the call changed nothing, and then nothing is logged. */
    target?(answer: Answer, call: Call<Params, Query, Body, Headers>): string | undefined;
    /** The target's name for people. An endpoint does not need this, since its URL is looked up. */
    name?(answer: Answer): string | null;
    tenant?(answer: Answer): string;
  };
  /** Turns the handler's result into the answer's body, where the two differ. */
  present?(answer: Answer): unknown;
  handle(
    call: Call<Params, Query, Body, Headers>,
    services: Services,
  ): NoInfer<Answer> | JsonText | Promise<NoInfer<Answer> | JsonText>;
}

/** A set of routes, with its own way to name a tenant and to word a refusal. */
export interface Dialect {
  routes: Route[];
  tenantOf(params: Record<string, string>, services: Services): NamedTenant | Promise<NamedTenant>;
  /** Whether a path that has no route is one of this dialect's. If so, why it is not served. */
  unknown(path: string): Problem | undefined;
  refuse(problem: Problem): ApiAnswer;
}

/** Types a route's handler by its schemas. */
export function route<Params, Query, Body, Headers, Answer>(
  definition: Route<Params, Query, Body, Headers, Answer>,
): Route {
  return definition;
}

/** A request may leave out its body if the route accepts an empty object. */
export const isBodyOptional = ({ body }: Route) => body?.safeParse({}).success ?? true;
