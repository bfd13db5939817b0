// For the reference server's importer, which has the same version. None of this is public.
export { applicationIn, fromSvixApplication } from './svix/application.js';
export { endpointIn, fromSvixEndpoint } from './svix/endpoint.js';
export { fromSvixEventType, svixEventType } from './svix/event-type.js';
