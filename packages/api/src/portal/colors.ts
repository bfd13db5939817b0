import type { PortalColors } from '../options.js';

const BLACK = '#000000';
const WHITE = '#ffffff';
/** WCAG requires a contrast of 4.5 for text. The margin allows for the tinted background of a badge. */
const LINK_CONTRAST = 5;

/** `backdrop` is the theme's background with the least contrast to text: `--hover` in the console's tokens.css. */
const LIGHT = { backdrop: '#ececf1', ink: 0 };
const DARK = { backdrop: '#262630', ink: 255 };

const channelsOf = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')];

function luminanceOf(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of two colours as WCAG 2 defines it, from 1 to 21. */
export function contrastOf(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function tokensOf(accent: string, { backdrop, ink }: typeof LIGHT): string {
  let link = accent;
  for (let share = 0.05; contrastOf(link, backdrop) < LINK_CONTRAST; share += 0.05) {
    const mixed = channelsOf(accent).map((channel) => Math.round(channel + (ink - channel) * share));
    link = `#${Buffer.from(mixed).toString('hex')}`;
  }
  const onAccent = contrastOf(accent, WHITE) >= 4.5 ? WHITE : BLACK;
  return `:root{--accent:${accent};--on-accent:${onAccent};--link:${link};--info-mark:${link}}`;
}

/** A style sheet that gives both themes the host's colours, with text that stays readable. */
export const colorSheet = ({ accent, darkAccent = accent }: PortalColors) =>
  `${tokensOf(accent, LIGHT)}@media (prefers-color-scheme:dark){${tokensOf(darkAccent, DARK)}}`;
