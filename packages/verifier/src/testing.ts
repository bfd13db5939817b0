export { generateKey } from '@hookseal/protocol';
export { type SignedRequest, type SignRequestOptions, signRequest } from './testing/sign-request.js';
