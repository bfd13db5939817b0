export type AttemptErrorCode =
  | 'egress_refused'
  | 'dns_failed'
  | 'connect_failed'
  | 'tls_failed'
  | 'timeout'
  | 'connection_lost'
  | 'invalid_response'
  | 'aborted'
  | 'token_failed'
  | 'not_acknowledged'
  | 'transform_failed'
  | 'unsendable';

export type Header = [name: string, value: string];

/** Stands for a secret in an attempt's log. */
export const HIDDEN = '[hidden]';

/** What came of one request: a `status` or an `error`. */
export interface AttemptOutcome {
  status?: number;
  error?: { code: AttemptErrorCode; message: string };
}

/** An outcome, with all else that is known of the request. */
export interface AttemptResult extends AttemptOutcome {
  /** The `Retry-After` header, as sent. */
  retryAfter?: string;
  excerpt?: string;
  /** The body went on past the excerpt. */
  isCut?: boolean;
  /** Only those of a failure, unless the request `wantsHeaders`. Names are in lower case. */
  responseHeaders?: Header[];
  remoteAddress?: string;
  tlsVersion?: string;
  certificateSha256?: string;
  durationMs: number;
}

/** One entry of a delivery's log. */
export interface Attempt {
  /** Counts from 1. */
  number: number;
  startedAt: Date;
  durationMs: number;
  /** The HTTP status, or null if there was no answer. */
  status: number | null;
  error: { code: AttemptErrorCode; message: string } | null;
  /** Where it went, with query values and tokens in the path hidden. Null for a pull, or if it was not recorded. */
  url: string | null;
  /**
   * With secrets hidden. Null if they were erased or not recorded: a first attempt that succeeds records none, unless
   * it is a test.
   */
  requestHeaders: Header[] | null;
  responseHeaders: Header[] | null;
  /** The start of the response's body: 8 KiB of a failure's, and 1 KiB of a success's. */
  responseExcerpt: string | null;
  /** The body went on past the excerpt. */
  isResponseCut: boolean;
  /** The address that was dialled or refused. It can be an internal one: show it to operators only. */
  remoteAddress: string | null;
  tlsVersion: string | null;
  certificateSha256: string | null;
}

/** On every request, beside the signature's headers. */
export const FIXED_HEADERS = { 'content-type': 'application/json', 'user-agent': 'Hookseal' };

/** The fixed headers, and those that an endpoint may replace. Some firewalls refuse a request that has no `Accept`. */
export const DEFAULT_HEADERS = { ...FIXED_HEADERS, accept: '*/*' };
