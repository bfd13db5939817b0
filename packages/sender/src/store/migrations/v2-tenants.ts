import type { Ddl } from './step.js';

export type TenantTables = object;

export const tenantTables = (_ddl: Ddl): string[] => [];
