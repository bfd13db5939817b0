import type { Route } from '../../core/route.js';

export const eventTypeRoutes: Route[] = [];
