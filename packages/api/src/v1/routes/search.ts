import type { Route } from '../../core/route.js';

export const searchRoutes: Route[] = [];
