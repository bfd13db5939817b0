import { serve } from '@hono/node-server';
import { POST } from './route.js';

// Stands in for the framework or runtime that would call the route.
serve(
  { fetch: (request) => POST(request), hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) },
  ({ port }) => console.log(`Listening on http://127.0.0.1:${port}/webhooks`),
);
