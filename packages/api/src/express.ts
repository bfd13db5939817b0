export { webhookApi } from './node.js';
