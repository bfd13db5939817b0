export { HooksealError } from '@hookseal/sender';
export { ApiError, type ApiErrorCode } from './errors.js';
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
