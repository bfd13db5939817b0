import type { Ddl } from './step.js';

export type EventTypeTables = object;

export const eventTypeTables = (_ddl: Ddl): string[] => [];
