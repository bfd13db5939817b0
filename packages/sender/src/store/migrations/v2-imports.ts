import type { Generated } from 'kysely';
import type { Sealed } from '../tables.js';
import type { Ddl } from './step.js';

export interface ImportTables {
  /** What an import last saw at its source. It outlives a tenant's erasure, so that a repeat does not bring the tenant back. */
  hookseal_imports: { seq: Generated<number>; scope: string; name: string; digests: Sealed };
}

export const importTables = ({ in: in_, serial }: Ddl): string[] => [
  `create table ${in_}hookseal_imports (
    seq ${serial},
    scope text not null,
    name text not null,
    digests text not null,
    unique (scope, name)
  )`,
];
