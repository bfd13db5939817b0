import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { isPublic } from '../core/public-route.js';
import { isBodyOptional, type Route } from '../core/route.js';
import { problem } from './resources/common.js';
import { BASE_PATH, ROUTE_TABLE } from './route-table.js';

const WHO: Record<string, string> = { admin: 'Takes the admin token.', anyone: 'Takes any valid token.' };

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'A repeat of the request with the same key changes nothing more.',
  schema: { type: 'string' },
};
const BYTES = { required: true, description: 'Any bytes. They are sent as they are.', content: { '*/*': {} } };

let described: object | undefined;

/** The OpenAPI 3.1 document of the route table. Only its address differs from one request to the next. */
export function describeApi(publicUrl: string): object {
  described ??= describeRoutes();
  return { ...described, servers: [{ url: `${publicUrl}${BASE_PATH}` }] };
}

function describeRoutes(): object {
  const schemas: Record<string, unknown> = {};

  function toJsonSchema(schema: z.ZodType, io: 'input' | 'output') {
    // The schema is wrapped so that a named one becomes a `$ref` at the top level too.
    const converted = z.toJSONSchema(z.object({ schema }), {
      io,
      unrepresentable: 'any',
      override({ zodSchema, jsonSchema }) {
        if (zodSchema instanceof z.ZodDate) Object.assign(jsonSchema, { type: 'string', format: 'date-time' });
      },
    });
    const { $defs, properties } = JSON.parse(JSON.stringify(converted).replaceAll('#/$defs/', '#/components/schemas/'));
    Object.assign(schemas, $defs);
    return properties.schema;
  }

  const parametersIn = (place: string, fields: Route['params']) =>
    Object.entries(fields?.shape ?? {}).map(([name, field]) => ({
      name,
      in: place,
      required: !z.safeParse(field, undefined).success,
      schema: toJsonSchema(field, 'input'),
    }));

  function describeRoute(route: Route, tag: string) {
    const { name, summary, access, params, query, headers, body, status = 200, response } = route;
    return {
      operationId: name,
      summary,
      description: isPublic(route) ? 'Takes no token.' : (WHO[access] ?? `Takes the scope \`${access}\`.`),
      tags: [tag],
      security: isPublic(route) ? [] : [{ bearer: access === 'anyone' ? [] : [access] }],
      parameters: [
        ...parametersIn('path', params),
        ...parametersIn('query', query),
        ...parametersIn('header', headers),
        ...(route.method === 'post' && !route.ownsIdempotency ? [IDEMPOTENCY_KEY] : []),
      ],
      requestBody: route.takesBytes
        ? BYTES
        : body && {
            required: !isBodyOptional(route),
            content: { 'application/json': { schema: toJsonSchema(body, 'input') } },
          },
      responses: {
        [status]: {
          description: STATUS_CODES[status],
          content: status === 204 ? undefined : { 'application/json': { schema: toJsonSchema(response, 'output') } },
        },
        default: { $ref: '#/components/responses/Problem' },
      },
    };
  }

  const paths: Record<string, object> = {};
  for (const [tag, routes] of Object.entries(ROUTE_TABLE)) {
    for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: describeRoute(route, tag) };
  }
  const refusal = {
    description: 'A refusal or a failure, as RFC 9457 problem details.',
    headers: { 'Retry-After': { description: 'Seconds to wait, with 429 and 503.', schema: { type: 'integer' } } },
    content: { 'application/problem+json': { schema: toJsonSchema(problem, 'output') } },
  };
  return {
    openapi: '3.1.0',
    info: { title: 'Hookseal', version: '1', license: { name: 'MIT', identifier: 'MIT' } },
    tags: Object.keys(ROUTE_TABLE).map((name) => ({ name })),
    paths,
    components: {
      schemas,
      responses: { Problem: refusal },
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
    },
  };
}
