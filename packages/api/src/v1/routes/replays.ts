import { z } from 'zod';
import { route } from '../../core/route.js';
import { id, ofObject, ofTenant, oneOf, pageQuery, perSecond, sentAt } from '../fields.js';
import { count, pageOf } from '../resources/common.js';
import { delivery } from '../resources/delivery.js';
import { bulkPreview, listedReplay, replay } from '../resources/replay.js';
import { cancelling, queueing, range, reading } from './deliveries.js';

const seen = z
  .string()
  .optional()
  .describe('From a preview. A preview counts on from it, and an action keeps within it.');
const status = oneOf(['dead', 'succeeded', 'cancelled']).optional();
const ended = range.extend({ status, seen });
const endedOfAll = ended.omit({ endpointId: true }).extend({ since: sentAt });
const missing = z.strictObject({ since: sentAt, until: sentAt.optional(), seen });

const previewing = { ...reading, response: bulkPreview } as const;
const listing = { ...reading, query: pageQuery, response: pageOf(listedReplay) } as const;
const acrossTenants = { access: 'admin', params: z.strictObject({ id }), response: replay } as const;

export const replayRoutes = [
  route({
    ...listing,
    name: 'listReplays',
    summary: 'List replays and recoveries, newest first',
    path: '/tenants/{tenant}/replays',
    params: ofTenant,
    handle: ({ params, query }, { sender }) => sender.deliveries.listReplays({ ...query, ...params }),
  }),
  route({
    ...previewing,
    name: 'previewReplay',
    summary: 'Count what a replay would queue and pass over',
    path: '/tenants/{tenant}/replay-preview',
    params: ofTenant,
    query: ended,
    handle: ({ params, query }, { sender }) => sender.deliveries.previewReplay({ ...query, ...params }),
  }),
  route({
    ...queueing,
    name: 'createReplay',
    summary: 'Queue a range again: by default, every dead letter. Test events are passed over',
    path: '/tenants/{tenant}/replays',
    params: ofTenant,
    body: ended.extend({ perSecond }),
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
    handle: ({ params: { id, ...tenant }, body }, { sender }) =>
      sender.deliveries.recover({ ...body, ...tenant, endpointId: id }),
  }),
  route({
    ...previewing,
    name: 'previewMissing',
    summary: 'Count the events that an endpoint selects and has never been sent',
    path: '/tenants/{tenant}/endpoints/{id}/missing-preview',
    params: ofObject,
    query: missing,
    handle: ({ params: { tenant, id }, query }, { sender }) =>
      sender.deliveries.previewMissing({ ...query, tenant, endpointId: id }),
  }),
  route({
    ...queueing,
    name: 'replayMissing',
    summary: 'Queue the events that an endpoint selects and has never been sent',
    path: '/tenants/{tenant}/endpoints/{id}/replay-missing',
    params: ofObject,
    body: missing.extend({ perSecond }),
    response: replay,
    audit: { action: 'replay.create', target: ({ id }) => id },
    handle: ({ params: { id, ...tenant }, body }, { sender }) =>
      sender.deliveries.replayMissing({ ...body, ...tenant, endpointId: id }),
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
    ...previewing,
    name: 'previewDiscard',
    summary: 'Count the dead letters that would be discarded',
    path: '/tenants/{tenant}/discard-preview',
    params: ofTenant,
    query: range.extend({ onlyDeletedEndpoints: z.stringbool().optional(), seen }),
    handle: ({ params, query }, { sender }) => sender.deliveries.previewDiscard({ ...query, ...params }),
  }),
  route({
    ...cancelling,
    name: 'discardDeadLetters',
    summary: 'Give up on a range of dead letters: by default, all of them',
    path: '/tenants/{tenant}/dead-letters/discard',
    params: ofTenant,
    body: range.extend({ onlyDeletedEndpoints: z.boolean().optional(), seen }),
    response: z.object({ discarded: count }),
    audit: {
      action: 'dead_letters.discard',
      target: ({ discarded }) =>
        discarded === 0 ? undefined : `${discarded} dead letter${discarded === 1 ? '' : 's'}`,
    },
    handle: ({ params, body }, { sender }) => sender.deliveries.discardMany({ ...body, ...params }),
  }),
  route({
    ...cancelling,
    name: 'discardDelivery',
    summary: 'Give up on a dead letter',
    path: '/tenants/{tenant}/deliveries/{id}/discard',
    params: ofObject,
    response: delivery,
    audit: { action: 'delivery.discard' },
    handle: ({ params }, { sender }) => sender.deliveries.discard(params),
  }),
  route({
    ...listing,
    name: 'listReplaysOfAll',
    summary: 'List the replays and recoveries of every tenant, newest first',
    path: '/replays',
    access: 'admin',
    handle: ({ query }, { sender }) => sender.deliveries.listReplays(query),
  }),
  route({
    ...previewing,
    name: 'previewReplayOfAll',
    summary: 'Count what a replay for every tenant would queue and pass over',
    path: '/replay-preview',
    access: 'admin',
    query: endedOfAll,
    handle: ({ query }, { sender }) => sender.deliveries.previewReplay(query),
  }),
  route({
    ...queueing,
    name: 'createReplayOfAll',
    summary: 'Queue a range again for every tenant',
    path: '/replays',
    access: 'admin',
    body: endedOfAll.extend({ perSecond }),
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
