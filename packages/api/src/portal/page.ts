import type { Portal } from './options.js';

export const COLOR_SHEET = 'colors.css';

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Puts the host's brand into the console's page. The console reads its settings from a meta tag, so no script is inline. */
export function brandPage(html: string, { name, logo, colors, signInUrl }: Portal, hasSessions: boolean): string {
  const brand = name || logo ? { name: name ?? 'Webhooks', logo } : undefined;
  const head = [
    `<meta name="portal" content="${escaped(JSON.stringify({ brand, signInUrl, hasSessions }))}" />`,
    colors ? `<link rel="stylesheet" href="?file=${COLOR_SHEET}" />` : '',
  ];
  // The replacements are functions, since `$` has a special meaning in a replacement string.
  const page = html.replace('</head>', (end) => head.join('') + end);
  if (!brand) return page;
  return page
    .replace(/<title>.*?<\/title>/, () => `<title>${escaped(brand.name)}</title>`)
    .replace(/<link rel="icon"[^>]*>/, () => `<link rel="icon" href="${escaped(logo ?? 'data:,')}" />`);
}

export function policyOf({ logo = '', frameAncestors }: Portal): string {
  return [
    "default-src 'none'",
    ...['script', 'style', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
    `img-src 'self' data:${/^http/i.test(logo) ? ` ${new URL(logo).origin}` : ''}`,
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${frameAncestors.join(' ') || "'none'"}`,
  ].join('; ');
}
