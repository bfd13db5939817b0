import { z } from 'zod';
import { route } from '../../core/route.js';
import { ofObject, ofTenant } from '../fields.js';

export const erasureRoutes = [
  route({
    name: 'eraseEvent',
    summary: "Erase an event's body and the responses to it, and end its pending deliveries",
    method: 'post',
    path: '/tenants/{tenant}/events/{id}/erase',
    access: 'events:write',
    params: ofObject,
    response: z.object({ id: z.string(), endedDeliveries: z.int() }),
    audit: { action: 'event.erase' },
    handle: ({ params }, { sender }) => sender.events.erase(params),
  }),
  route({
    name: 'eraseTenant',
    summary: 'Erase all of a tenant, with its API keys and portal links. It is safe to repeat',
    method: 'post',
    path: '/tenants/{tenant}/erase',
    access: 'admin',
    params: ofTenant,
    response: z.object({ tenant: z.string(), endpoints: z.int(), events: z.int() }),
    audit: { action: 'tenant.erase', target: ({ tenant }) => tenant },
    handle: async ({ params }, { sender }) => ({ ...params, ...(await sender.tenants.erase(params)) }),
  }),
];
