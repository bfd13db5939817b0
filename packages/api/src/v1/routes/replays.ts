import { z } from 'zod';
import { route } from '../../core/route.js';
import { id, ofObject, ofTenant, oneOf, perSecond, sentAt } from '../fields.js';
import { replay } from '../resources/replay.js';
import { cancelling, queueing, range, reading } from './deliveries.js';

const replayed = range.extend({ status: oneOf(['dead', 'succeeded', 'cancelled']).optional(), perSecond });

const acrossTenants = { access: 'admin', params: z.strictObject({ id }), response: replay } as const;

export const replayRoutes = [
  route({
    ...queueing,
    name: 'createReplay',
    summary: 'Queue a range again: by default, every dead letter. Test events are passed over',
    path: '/tenants/{tenant}/replays',
    params: ofTenant,
    body: replayed,
    response: replay,
    audit: { action: 'replay.create', target: ({ id }) => id },
    handle: ({ params, body }, { sender }) => sender.deliveries.replayMany({ ...body, ...params }),
  }),
  route({
    ...queueing,
    name: 'recoverEndpoint',
    summary: 'Queue what a resumed endpoint lost in the outage that disabled it',
    path: '/tenants/{tenant}/endpoints/{id}/recover',
    params: ofObject,
    body: z.strictObject({ perSecond }),
    response: replay,
    audit: { action: 'endpoint.recover' },
    handle: ({ params: { tenant, id }, body }, { sender }) =>
      sender.deliveries.recover({ ...body, tenant, endpointId: id }),
  }),
  route({
    ...reading,
    name: 'getReplay',
    summary: 'Get the progress of a replay or a recovery',
    path: '/tenants/{tenant}/replays/{id}',
    params: ofObject,
    response: replay,
    handle: ({ params }, { sender }) => sender.deliveries.replayProgress(params),
  }),
  route({
    ...cancelling,
    name: 'cancelReplay',
    summary: 'Cancel what a replay or a recovery still has pending',
    path: '/tenants/{tenant}/replays/{id}/cancel',
    params: ofObject,
    response: replay,
    audit: { action: 'replay.cancel' },
    handle: ({ params }, { sender }) => sender.deliveries.cancelReplay(params),
  }),
  route({
    ...queueing,
    name: 'createReplayOfAll',
    summary: 'Queue a range again for every tenant',
    path: '/replays',
    access: 'admin',
    body: replayed.omit({ endpointId: true }).extend({ since: sentAt }),
    response: replay,
    audit: { action: 'replay.create', target: ({ id }) => id },
    handle: ({ body }, { sender }) => sender.deliveries.replayAll(body),
  }),
  route({
    ...acrossTenants,
    name: 'getReplayOfAll',
    summary: 'Get the progress of a replay for every tenant',
    method: 'get',
    path: '/replays/{id}',
    handle: ({ params }, { sender }) => sender.deliveries.replayProgress(params),
  }),
  route({
    ...acrossTenants,
    name: 'cancelReplayOfAll',
    summary: 'Cancel what a replay for every tenant still has pending',
    method: 'post',
    path: '/replays/{id}/cancel',
    audit: { action: 'replay.cancel' },
    handle: ({ params }, { sender }) => sender.deliveries.cancelReplay(params),
  }),
];
