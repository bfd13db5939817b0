export { HooksealError, WebhookError, type WebhookErrorCode } from '@hookseal/protocol';
export type { ProbeOptions } from './probe/options.js';
export { probe } from './probe/probe.js';
export { formatReport, type ProbeCheck, type ProbeReport, toJUnit } from './probe/report.js';
