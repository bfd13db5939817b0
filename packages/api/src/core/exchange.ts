import type { Principal } from '@hookseal/sender';

/** A request, as an adapter gives it to the core. */
export interface ApiRequest {
  /** In upper case. */
  method: string;
  /** Below the path at which the API is mounted, and not decoded. */
  path: string;
  /** Without its `?`. */
  search: string;
  /** By its name in lower case. */
  header(name: string): string | undefined;
  /** The client's IP address, where the platform knows it. */
  address(): string | undefined;
  /** Where the client reaches the API's root, with no slash at its end. */
  mountUrl(): string;
  /** Rejects with a `Problem` if the body is larger, slow or cut short. */
  readBody(maxBytes: number): Promise<Uint8Array>;
  /** Calls the listener when the client hangs up or has its answer; at once, if it has hung up. */
  onClose(listener: () => void): void;
  /** Who is signed in to the host. Absent if the host gave no hook. */
  session?(): Promise<Principal | undefined>;
}

export interface ApiAnswer {
  status: number;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

/** Answers can hold signing secrets and text that receivers wrote, so browsers must not cache, run or frame them. */
const GUARDS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
};
const JSON_HEADERS = { ...GUARDS, 'content-type': 'application/json; charset=utf-8' };

/** JSON that is already written, such as a payload whose large integers must not be rounded. */
export class JsonText {
  constructor(readonly text: string) {}
}

export function jsonAnswer(status: number, value: unknown, headers?: Record<string, string>): ApiAnswer {
  if (status === 204) return { status, headers: { ...GUARDS, ...headers } };
  const body = value instanceof JsonText ? value.text : JSON.stringify(value);
  return { status, headers: headers ? { ...JSON_HEADERS, ...headers } : JSON_HEADERS, body };
}
