import type { Ddl } from './step.js';

export type AccessTables = object;

export const accessTables = (_ddl: Ddl): string[] => [];
