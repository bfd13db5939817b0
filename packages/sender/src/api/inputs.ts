// What the calls on endpoints and tenants take. The HTTP API's routes are made of the same schemas.
export { newEndpoint } from './create-endpoint.js';
export { endpointChanges, endpointList, resumption, testEvent } from './endpoints.js';
export { tenantSettings } from './tenants.js';
