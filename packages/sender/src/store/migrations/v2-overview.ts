import type { Ddl } from './step.js';

/** A query has to repeat this word for word, or it will not use the index. */
export const MAY_BE_IN_TROUBLE = `(status in ('paused', 'disabled') or (status = 'active' and failures > 0))`;

export const overviewIndexes = ({ in: in_ }: Ddl): string[] => [
  `create index hookseal_endpoints_in_trouble on ${in_}hookseal_endpoints (tenant) where ${MAY_BE_IN_TROUBLE}`,
];
