import { SenderError } from '../model/errors.js';
import { type EndpointChange, type EndpointRow, FRESH_HEALTH } from '../store/records/endpoints.js';

/** A change to one of these can mend a failing endpoint. */
const MENDING = ['url', 'allowlist', 'profile', 'headers', 'credentials', 'scheme'] as const;

export function requireVersion({ settings_version: version }: EndpointRow, expected: number | undefined): void {
  if (expected === undefined || expected === version) return;
  const message = `The endpoint has been changed, and is at version ${version}, not ${expected}. Read it again.`;
  throw new SenderError('conflict', message, { issues: [{ path: ['ifVersion'], message }] });
}

/**
 * What to write for new settings, or nothing if they are those in force. Secrets that are given again always differ, being
 * sealed afresh, so the result never confirms a guess at one.
 */
export function revised(before: EndpointRow, columns: EndpointChange): EndpointChange | undefined {
  const differs = (name: keyof EndpointChange) => name in columns && columns[name] !== before[name];
  if (!(Object.keys(columns) as (keyof EndpointChange)[]).some(differs)) return undefined;
  return { ...columns, ...(MENDING.some(differs) && FRESH_HEALTH), settings_version: before.settings_version + 1 };
}
