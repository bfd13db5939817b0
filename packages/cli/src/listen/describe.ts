import { describeDiagnosis } from '../diagnosis/diagnose.js';
import { bodyLines } from '../terminal/body-lines.js';
import { printableLine } from '../terminal/printable.js';
import type { Arrival } from './handle.js';

/** Formats a request for a person to read. The sender's text is indented, so it cannot imitate another request. */
export function describeArrival(arrival: Arrival): string {
  const { time, method, path, status, reason, type, id, error, diagnosis, saved, forwarded } = arrival;
  const title = [time, method, path, status, reason === 'handled' ? 'verified' : reason, type, id].filter(Boolean);
  const details = [
    ...(saved ? ['error' in saved ? saved.error.message : `Saved as ${saved.file}`] : []),
    ...(forwarded ? ['error' in forwarded ? forwarded.error.message : `The app answered ${forwarded.status}.`] : []),
    ...(error ? [error.message, ...(diagnosis ? describeDiagnosis(diagnosis) : [])] : bodyLines(arrival.body)),
  ];
  return [title.join(' '), ...details.map((line) => `  ${line}`), ''].map(printableLine).join('\n');
}
