// Rules and limits that the console uses too. This file imports nothing, so that it can run in a browser.

const SEGMENTS = String.raw`[\w:/-]+(?:\.[\w:/-]+){0,15}`;

/** Of a name that the caller chooses, such as a tenant. */
export const MAX_NAME_LENGTH = 255;
export const MAX_TYPE_LENGTH = 255;
/** An event type, such as `order.created`. */
export const EVENT_TYPE = new RegExp(`^${SEGMENTS}$`);
/** An entry of an endpoint's `events`: a type, a prefix such as `order.*`, or `*`. */
export const EVENT_FILTER = new RegExp(String.raw`^(?:\*|${SEGMENTS}(?:\.\*)?)$`);

/** The size fits nginx's default body limit. */
export const BATCH_DEFAULTS = { maxEvents: 100, maxBytes: 512 * 1024, maxWaitSeconds: 1 };

/** Counting stops here, so that asking costs the same however large the backlog. */
export const COUNT_CAP = 100_000;
/** Counting stops here for each row of a list. */
export const ROW_COUNT_CAP = 1000;
