const relative = new Intl.RelativeTimeFormat('en', { style: 'narrow' });
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

export const formatCount = (count: number) => count.toLocaleString('en');
/** For a count that the server stops at `cap`. */
export const formatCapped = (count: number, cap: number) => formatCount(count) + (count >= cap ? '+' : '');
export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;
export const formatMs = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`);
export const formatDate = (at: string) =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function formatRelative(at: string, now: number): string {
  const seconds = (Date.parse(at) - now) / 1000;
  const unit = UNITS.find(([, size]) => Math.abs(seconds) >= size);
  return unit ? relative.format(Math.round(seconds / unit[1]), unit[0]) : 'just now';
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** `attempts_exhausted` becomes "Attempts exhausted". */
export const sentence = (code: string) => capital(code.replaceAll('_', ' '));

/** A URL's query can hold a credential, so lists leave it out. */
export const shortUrl = (url: string) => url.replace(/^https:\/\/|\?.*$/g, '');
