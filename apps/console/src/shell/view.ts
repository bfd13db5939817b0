import { createContext, useContext } from 'react';
import type { Scope } from '../api/types';

/** Whose data is on screen, and what the viewer may do with it. */
export interface View {
  /** Null on the operator's pages, which cover every tenant. */
  tenant: string | null;
  /** The prefix of this tenant's paths. */
  base: string;
  isAdmin: boolean;
  can(scope: Scope): boolean;
}

export const ViewContext = createContext<View | null>(null);
export const useView = () => useContext(ViewContext) as View;
