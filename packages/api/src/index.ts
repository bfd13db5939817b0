export type {
  ApiOptions,
  BasePathOption,
  Logger,
  OperatorSession,
  PortalColors,
  PortalOptions,
  Session,
  TenantSession,
} from './options.js';
