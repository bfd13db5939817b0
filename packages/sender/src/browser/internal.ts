// The sender's rules that the console needs before it can ask the server. None of this is public.
// This goes into the console's bundle, so the files that are named here may import only types.
export { NOTICE_PREFIX } from '../model/notice.js';
export * from '../model/rules.js';
export { isDots } from '../model/tenant.js';
