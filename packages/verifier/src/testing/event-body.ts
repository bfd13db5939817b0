import { formatTimestamp, isBytes, type Path, type PayloadLayout, requireOption, textAt } from '@hookseal/protocol';

export const FORM_TYPE = 'application/x-www-form-urlencoded';

/** The options of `signRequest()` that make the body. */
export interface BodyOptions {
  /** Text and bytes are sent as they are. Anything else is sent as JSON. Default: an object with an id of its own. */
  body?: unknown;
  /** In place of `body`: the fields of a URL-encoded form. */
  form?: URLSearchParams | Readonly<Record<string, string | readonly string[]>> | undefined;
  /** Default: a new one. Where the format keeps it in the payload, it is written into an object `body`. */
  id?: string | undefined;
  /** Where the format keeps it in the payload, it is written into an object `body`. */
  type?: string | undefined;
}

/** The bytes to send, and their content type. */
export function eventBody(
  layout: PayloadLayout,
  options: BodyOptions,
  defaults: { id: string; timestampMs: number },
): { body: string | Uint8Array<ArrayBuffer>; contentType: string } {
  const { form, body = {}, type } = options;
  if (form !== undefined) {
    requireOption(options.body === undefined, 'Pass either body or form, not both.');
    return { body: encodeForm(form), contentType: FORM_TYPE };
  }
  if (body instanceof URLSearchParams) return { body: encodeForm(body), contentType: FORM_TYPE };
  const contentType = 'application/json';
  if (typeof body === 'string') return { body, contentType: /^[\w.%+-]+=/.test(body) ? FORM_TYPE : contentType };
  if (isBytes(body) || body instanceof ArrayBuffer) return { body: new Uint8Array(body), contentType };
  // A copy, so that the caller's fixture is left as it was.
  const payload: unknown = JSON.parse(JSON.stringify(body));
  const id = options.body === undefined ? defaults.id : options.id;
  if (typeof payload === 'object' && payload !== null && !Array.isArray(payload)) {
    fill(payload, layout, { id, type, timestampMs: defaults.timestampMs });
  }
  return { body: JSON.stringify(payload), contentType };
}

function encodeForm(form: NonNullable<BodyOptions['form']>): string {
  if (form instanceof URLSearchParams) return form.toString();
  const pairs = Object.entries(form).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, value]),
  );
  return new URLSearchParams(pairs).toString();
}

function fill(
  payload: object,
  layout: PayloadLayout,
  event: { id?: string; type?: string; timestampMs: number },
): void {
  const [type, action] = layout.action ? (event.type?.split(/\.(.*)/s) ?? []) : [event.type];
  put(payload, layout.id[0], event.id);
  put(payload, layout.type[0], type);
  put(payload, layout.action, action);
  const { timestamp } = layout;
  if (timestamp === undefined || textAt(payload, timestamp.path) !== undefined) return;
  const time = formatTimestamp(event.timestampMs, timestamp.unit);
  put(payload, timestamp.path, timestamp.unit === 'rfc3339' ? time : Number(time));
}

function put(payload: object, [name, ...rest]: Path = [], value: unknown): void {
  if (name === undefined || value === undefined) return;
  const parent = payload as Record<string, unknown>;
  parent[name] = rest.length === 0 ? value : { ...Object(parent[name]) };
  put(parent[name] as object, rest, value);
}
