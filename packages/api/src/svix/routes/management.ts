import { z } from 'zod';
import { publicRoute } from '../../core/public-route.js';
import type { Route } from '../../core/route.js';
import { applicationRoutes } from './applications.js';
import { authenticationRoutes } from './authentication.js';
import { endpointSecretRoutes } from './endpoint-secrets.js';
import { endpointRoutes } from './endpoints.js';

const health = publicRoute({
  name: 'svixHealth',
  summary: 'Check that the API answers',
  path: '/health',
  status: 204,
  response: z.void(),
  handle: async () => {},
});

export const managementRoutes: Route[] = [
  health,
  ...applicationRoutes,
  ...endpointRoutes,
  ...endpointSecretRoutes,
  ...authenticationRoutes,
];
