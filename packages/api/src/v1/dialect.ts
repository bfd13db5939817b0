import { STATUS_CODES } from 'node:http';
import { jsonAnswer } from '../core/exchange.js';
import { Problem } from '../core/problem.js';
import type { Dialect } from '../core/route.js';
import { ROUTE_TABLE } from './route-table.js';

/** Hookseal's own routes. They refuse with RFC 9457 problem details. */
export const v1: Dialect = {
  routes: Object.values(ROUTE_TABLE).flat(),
  tenantOf: ({ tenant }) => ({ tenant: tenant?.trim() }),
  unknown: () => new Problem(404, 'not_found', 'No such route. /openapi.json lists them.'),
  refuse: ({ status, code, message, rule, issues, headers }) =>
    jsonAnswer(
      status,
      { type: 'about:blank', title: STATUS_CODES[status], status, code, detail: message, rule, issues },
      { ...headers, 'content-type': 'application/problem+json; charset=utf-8' },
    ),
};
