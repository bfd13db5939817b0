import type { Route } from '../../core/route.js';

export const managementRoutes: Route[] = [];
