import { SenderError } from '@hookseal/sender';
import { z } from 'zod';
import { publicRoute } from '../../core/public-route.js';
import type { Route } from '../../core/route.js';
import { ofObject } from '../fields.js';

const jwk = z.object({
  kty: z.literal('OKP'),
  crv: z.literal('Ed25519'),
  x: z.string(),
  kid: z.string(),
  use: z.literal('sig'),
  alg: z.literal('EdDSA'),
});

/** An unknown endpoint gets the same answer as one with no public keys, so that a stranger cannot learn which endpoints exist. */
const NONE = { keys: [] };

export const jwksRoutes: Route[] = [
  publicRoute({
    name: 'getJwks',
    summary: "Get an endpoint's Ed25519 public keys as a JSON Web Key Set",
    path: '/tenants/{tenant}/endpoints/{id}/jwks.json',
    params: ofObject,
    response: z.object({ keys: z.array(jwk) }),
    async handle({ params }, { sender }) {
      // Only our own random ids are accepted, since a uid or a former id can be guessed.
      if (!/^ep_[0-9a-f]{32}$/.test(params.id)) return NONE;
      return sender.keys.jwks(params).catch((error) => {
        if (error instanceof SenderError && error.code === 'not_found') return NONE;
        throw error;
      });
    },
  }),
];
