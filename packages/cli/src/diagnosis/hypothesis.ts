import type { Scheme } from '@hookseal/protocol';
import type { HeaderPair } from '../input/head.js';

/** A request, with everything that it is verified against. */
export interface Attempt {
  scheme: Scheme;
  secret: string[];
  headers: HeaderPair[];
  body: Buffer;
  url: string | undefined;
  method: string | undefined;
  nowMs: number;
  toleranceSeconds: number | undefined;
}

export interface Finding {
  cause:
    | 'clock_skew'
    | 'other_scheme'
    | 'secret_encoding'
    | 'reserialised_body'
    | 'trailing_newline'
    | 'line_endings'
    | 'byte_order_mark'
    | 'signed_url';
  message: string;
  fix: string;
  /** For `clock_skew`: the current time minus the signed time. */
  skewSeconds?: number;
  /** For `other_scheme`: the name of the scheme that the request is signed in. */
  scheme?: string;
}

/** A finding that holds if the signature matches once `change` is made. */
export interface Guess extends Finding {
  change: Partial<Attempt>;
}

export type Hypothesis = (attempt: Attempt) => Iterable<Guess>;
