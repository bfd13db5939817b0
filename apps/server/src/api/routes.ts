import type { Sender } from '@hookseal/sender';
import { type RequestHandler, Router } from 'express';
import { readJsonBody } from './json-body.js';
import { Problem } from './problem.js';
import { deliveryQuery, newEndpoint, newEvent, pageQuery } from './schemas.js';

function allowOnly(methods: string): RequestHandler {
  return (_req, res) => {
    res.set('allow', methods);
    throw new Problem(405, 'method_not_allowed', `This route takes ${methods}.`);
  };
}

/** The routes under `/tenants/{tenant}`, each one call on the sender. */
export function tenantRoutes(sender: Sender): Router {
  const router = Router();

  router
    .route('/tenants/:tenant/events')
    .post(async (req, res) => {
      const { value, sources } = await readJsonBody(req, res);
      const { type } = newEvent.parse(value);
      const { id } = await sender.send({ ...req.params, type, json: sources.get('data') as string });
      res.status(202).json({ id });
    })
    .all(allowOnly('POST'));

  router
    .route('/tenants/:tenant/endpoints')
    .post(async (req, res) => {
      const { value } = await readJsonBody(req, res);
      res.status(201).json(await sender.endpoints.create({ ...newEndpoint.parse(value), ...req.params }));
    })
    .get(async (req, res) => {
      res.json(await sender.endpoints.list({ ...pageQuery.parse(req.query), ...req.params }));
    })
    .all(allowOnly('GET, POST'));

  router
    .route('/tenants/:tenant/deliveries')
    .get(async (req, res) => {
      res.json(await sender.deliveries.list({ ...deliveryQuery.parse(req.query), ...req.params }));
    })
    .all(allowOnly('GET'));

  router
    .route('/tenants/:tenant/deliveries/:id/attempts')
    .get(async (req, res) => {
      res.json(await sender.deliveries.attempts({ ...pageQuery.parse(req.query), ...req.params }));
    })
    .all(allowOnly('GET'));

  return router;
}
