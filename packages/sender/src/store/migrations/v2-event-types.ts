import type { Generated } from 'kysely';
import type { Ddl } from './step.js';

export interface EventTypeTables {
  hookseal_event_types: {
    /** The type in lower case. */
    folded: string;
    type: string;
    description: string;
    /** JSON. */
    schema: string | null;
    /** A JSON object with the entry's other fields. One that is absent has its default. */
    details: Generated<string>;
    /** The catalog's revision that wrote it. */
    revision: number;
    created_at: number;
    updated_at: number;
  };
  /** Its one row counts the changes to the event types. With no row, there have been none. */
  hookseal_catalog: { id: number; revision: number };
}

export const eventTypeTables = ({ in: in_ }: Ddl): string[] => [
  `create table ${in_}hookseal_event_types (
    folded text primary key,
    revision bigint not null,
    created_at bigint not null,
    updated_at bigint not null,
    type text not null,
    description text not null,
    details text not null default '{}',
    schema text
  )`,
  `create table ${in_}hookseal_catalog (id integer primary key, revision bigint not null)`,
];
