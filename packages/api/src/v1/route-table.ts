import type { Route } from '../core/route.js';
import { accessRoutes } from './routes/access.js';
import { controlsRoutes } from './routes/controls.js';
import { deliveryRoutes } from './routes/deliveries.js';
import { endpointRoutes } from './routes/endpoints.js';
import { erasureRoutes } from './routes/erasure.js';
import { eventTypeRoutes } from './routes/event-types.js';
import { eventRoutes } from './routes/events.js';
import { jwksRoutes } from './routes/jwks.js';
import { overviewRoutes } from './routes/overview.js';
import { pullRoutes } from './routes/pull.js';
import { replayRoutes } from './routes/replays.js';
import { searchRoutes } from './routes/search.js';
import { signingKeyRoutes } from './routes/signing-keys.js';
import { tenantRoutes } from './routes/tenants.js';
import { transformsRoutes } from './routes/transforms.js';

export const BASE_PATH = '/api/v1';

/** Every route, under its OpenAPI tag. Paths are tried in this order, so the busiest routes, which accept events, come first. */
export const ROUTE_TABLE: Record<string, Route[]> = {
  Events: eventRoutes,
  Endpoints: endpointRoutes,
  'Signing keys': [...signingKeyRoutes, ...jwksRoutes],
  Transforms: transformsRoutes,
  Pull: pullRoutes,
  Controls: controlsRoutes,
  Erasure: erasureRoutes,
  Deliveries: deliveryRoutes,
  Replays: replayRoutes,
  Search: searchRoutes,
  'Event types': eventTypeRoutes,
  Tenants: tenantRoutes,
  Access: accessRoutes,
  Overview: overviewRoutes,
};
