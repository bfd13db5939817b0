import type { Generated } from 'kysely';
import type { ReplayKind } from '../../model/replay.js';
import type { Ddl } from './step.js';

/** Further columns of `hookseal_replays`. */
export interface ReplayColumns {
  /** An `erasure` is no replay. Its row only gives a task an id. */
  kind: Generated<ReplayKind | 'erasure'>;
  /** JSON, with times as numbers. Format 1 kept none. */
  filters: string | null;
  cancelled_at: number | null;
}

export const replayTables = ({ in: in_ }: Ddl): string[] => [
  ...[`kind text not null default 'range'`, 'filters text', 'cancelled_at bigint'].map(
    (column) => `alter table ${in_}hookseal_replays add column ${column}`,
  ),
  `create index hookseal_replays_by_tenant on ${in_}hookseal_replays (tenant, seq)`,
];
