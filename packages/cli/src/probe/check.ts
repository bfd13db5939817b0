import type { Draft, DraftOptions, ProbeRequest } from './draft.js';
import type { ProbeSettings } from './options.js';

interface CheckContext extends ProbeSettings {
  draft(options?: DraftOptions): Promise<Draft>;
}

export interface Check {
  name: string;
  expected: '2xx' | '4xx';
  /** The advice to show when the check fails, because a valid request was refused or a bad one accepted. */
  fix: string;
  /** Whether the request is sent twice, and the check judges the second answer. */
  repeats?: boolean;
  /** The request, or the reason that the check does not apply. */
  build(context: CheckContext): Promise<ProbeRequest | string>;
}

export const NO_TIME = 'the scheme signs no time';

/** Sets a header, and also its copy under another name if there is one, as with `svix`. A receiver may read either. */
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
    // The margin allows for a difference between the two clocks, and for a time that is rounded to whole seconds.
    const margin = Math.max(2, Math.min(30, toleranceSeconds / 4));
    const edge = direction < 0 ? maxAgeSeconds : toleranceSeconds;
    const seconds = side === 'inside' ? Math.max(0, toleranceSeconds - margin) : edge + margin;
    const { request, signs } = await draft({ offsetSeconds: direction * seconds });
    return signs('timestamp') || scheme.layout.timestamp ? request : NO_TIME;
  };
}
