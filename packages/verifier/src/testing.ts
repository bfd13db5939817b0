export { generateKey } from '@hookseal/protocol';
export { memoryInbox } from './inbox/memory-inbox.js';
export { type InboxUnderTest, inboxConformance } from './testing/conformance/suite.js';
export type { BodyOptions } from './testing/event-body.js';
export { type SentBody, type SignedRequest, type SignRequestOptions, signRequest } from './testing/sign-request.js';
export { createStandIn, type StandIn } from './testing/stand-in.js';
