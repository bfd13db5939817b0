import type { Draft, DraftOptions, ProbeRequest } from './draft.js';
import type { ProbeSettings } from './options.js';

interface CheckContext extends ProbeSettings {
  draft(options?: DraftOptions): Promise<Draft>;
}

export interface Check {
  name: string;
  expected: '2xx' | '4xx';
  /** For a valid request that is refused, or a bad one that is accepted. */
  fix: string;
  /** Whether the answer that counts is the one to a second copy. */
  repeats?: boolean;
  /** The request, or the reason that the check does not apply. */
  build(context: CheckContext): Promise<ProbeRequest | string>;
}

export const NO_TIME = 'the scheme signs no time';

/** Also changes a copy of the header under another name, as `svix` sends. A receiver may read either. */
export function withHeader(request: ProbeRequest, name: string, value: string | undefined): ProbeRequest {
  const headers = Object.entries(request.headers).flatMap(([each, old]) => {
    if (old !== request.headers[name]) return [[each, old]];
    return value === undefined ? [] : [[each, value]];
  });
  return { ...request, headers: Object.fromEntries(headers) };
}

/** A request signed just inside or just outside the window, in the past (-1) or the future (1). */
export function atEdge(side: 'inside' | 'outside', direction: -1 | 1): Check['build'] {
  return async ({ draft, scheme, toleranceSeconds, maxAgeSeconds }) => {
    // Room for the two clocks to differ, and for a time in whole seconds.
    const margin = Math.max(2, Math.min(30, toleranceSeconds / 4));
    const edge = direction < 0 ? maxAgeSeconds : toleranceSeconds;
    const seconds = side === 'inside' ? Math.max(0, toleranceSeconds - margin) : edge + margin;
    const { request, signs } = await draft({ offsetSeconds: direction * seconds });
    return signs('timestamp') || scheme.layout.timestamp ? request : NO_TIME;
  };
}
