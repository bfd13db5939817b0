// For @hookseal/api, which has the same version. None of this is public.
import type { AccessInternals } from './api/access.js';
import type { HistoryInternals } from './api/history.js';
import type { ImportInternals } from './api/imports.js';
import type { RevealInternals } from './api/reveal.js';
import type { TenantInternals } from './api/tenants.js';

export type { Baseline } from './api/imports.js';
export * as inputs from './api/inputs.js';
export * as fields from './model/fields.js';
export { issuesOf } from './model/issues.js';
export type { Describes } from './model/parse.js';
export { apiKeyIdOf } from './model/principal.js';
export { hideUrlSecrets } from './model/shown-url.js';
export { retryAfterMs } from './policy/outcome.js';

export interface Internals {
  access: AccessInternals;
  tenants: TenantInternals;
  reveal: RevealInternals;
  history: HistoryInternals;
  imports: ImportInternals;
}

/** Registered, since a host's bundler may load this package twice. */
export const INTERNALS = Symbol.for('hookseal.sender.internals');

export const internalsOf = (sender: object) => (sender as { [INTERNALS]?: Internals })[INTERNALS];
