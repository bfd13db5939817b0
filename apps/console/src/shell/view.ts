import { type ComponentType, createContext, useContext } from 'react';
import { useResource } from '../api/queries';
import { withQuery } from '../api/request';
import type { Scope } from '../api/types';
import type { IconName } from '../ui/icon';

/** Whose data is on screen, and what the viewer may do with it. */
export interface View {
  /** Null on the operator's pages, which cover every tenant. */
  tenant: string | null;
  /** The prefix of this tenant's paths. */
  base: string;
  isAdmin: boolean;
  can(scope: Scope): boolean;
}

export interface Section {
  path: string;
  label: string;
  /** A section with no icon is not in the menu. */
  icon?: IconName;
  Page: ComponentType<{ id: string }>;
  /** The page of one object, whose `id` is already encoded for a path. */
  Detail?: ComponentType<{ id: string }>;
}

export const ViewContext = createContext<View | null>(null);
export const useView = () => useContext(ViewContext) as View;

/** What the server lets the viewer know of the tenant on screen. */
export function useTenantFacts() {
  const { tenant } = useView();
  return useResource<{ tenantName: string | null; isOperatorTenant?: boolean }>(
    tenant && withQuery('/session', { tenant }),
  ).data;
}
