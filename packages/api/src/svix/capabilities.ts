import type { Scope } from '@hookseal/sender';
import { z } from 'zod';

/** The capabilities that `ManageEndpoint` includes. */
const PARTS = ['ViewEndpointSecret', 'ManageEndpointSecret', 'ManageTransformations'] as const;
/**
 * Our scopes cannot grant one of these without the other: `endpoints:write` can send a test event, and
 * `deliveries:write` can cancel a delivery.
 */
const MANAGING = ['ManageEndpoint', 'CreateAttempts'] as const;

const VIEW: Scope[] = ['endpoints:read', 'deliveries:read'];
const MANAGE: Scope[] = [...VIEW, 'endpoints:write', 'deliveries:write'];

const capability = z.enum(['ViewBase', ...PARTS, ...MANAGING]);
type Capability = z.output<typeof capability>;

const manages = (given: Capability[]) => MANAGING.every((each) => given.includes(each));

/** Accepts only those sets of Svix's capabilities that our scopes can grant without allowing more than was asked for. */
export const capabilities = z.array(capability).superRefine((given, context) => {
  if (!given.includes('ViewBase')) return context.addIssue('must include ViewBase');
  const extra = [...new Set(given)].filter((each) => each !== 'ViewBase');
  if (extra.length === 0 || manages(given)) return;
  context.addIssue(
    `${extra.join(', ')} cannot be granted without granting more. Ask for ViewBase alone, or with both ${MANAGING.join(' and ')}`,
  );
});

export function scopesFor(given: { readOnly?: boolean | null; capabilities?: Capability[] | null }): Scope[] {
  if (given.readOnly) return VIEW;
  if (!given.capabilities) return [...MANAGE, 'audit:read'];
  return manages(given.capabilities) ? MANAGE : VIEW;
}
