import type { PresetName, TransformEvent } from '../model/options.js';

const MOST = { lines: 40, lineLength: 1000, depth: 12 };
/** Slack allows 3,000 characters in a section, Discord 2,000 in a message, and Teams 28 KB in a request. */
const ROOM = { slack: 3000, discord: 2000, teams: 4000 };
/** Most lines are like this, and need no escaping for any service. */
const HARMLESS = /^[\w .,:-]*$/;
const MORE = '…';
const ZERO_WIDTH_SPACE = '\u200B';
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Each puts the event's text only where its service reads no markup. An event's type holds none of their delimiters. */
export const PRESETS: Record<PresetName, (event: TransformEvent) => object> = {
  slack(event) {
    const plain = (text: string) => ({ type: 'plain_text', text, emoji: false });
    const lines = linesOf(event, ROOM.slack, (text) => text.replace(/[&<>]/g, (sign) => ENTITIES[sign] as string));
    return {
      text: titleOf(event),
      mrkdwn: false,
      parse: 'none',
      unfurl_links: false,
      unfurl_media: false,
      blocks: [
        { type: 'header', text: plain(cut(titleOf(event), 150)) },
        { type: 'section', text: plain(lines.join('\n')) },
        { type: 'context', elements: [plain(footerOf(event))] },
      ],
    };
  },

  discord(event) {
    const [before, after] = [`**\`${titleOf(event)}\`**\n\`\`\`\n`, `\n\`\`\`\n\`${footerOf(event)}\``];
    // Only a run of backticks ends a code block.
    const defuse = (text: string) => text.replaceAll('`', `\`${ZERO_WIDTH_SPACE}`);
    const lines = linesOf(event, ROOM.discord - before.length - after.length, defuse);
    const SUPPRESS_EMBEDS = 4;
    return { content: before + lines.join('\n') + after, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
  },

  teams(event) {
    // A TextRun takes no Markdown, unlike a TextBlock or a FactSet. It does expand {{DATE()}} and {{TIME()}}.
    const run = (text: string, style?: object) => ({
      type: 'RichTextBlock',
      spacing: 'Small',
      inlines: [{ type: 'TextRun', text, ...style }],
    });
    const lines = linesOf(event, ROOM.teams, (text) => text.replace(/\{(?=\{)/g, `{${ZERO_WIDTH_SPACE}`));
    const body = [
      run(titleOf(event), { weight: 'Bolder', size: 'Medium' }),
      ...lines.map((line) => run(line)),
      run(footerOf(event), { isSubtle: true, size: 'Small' }),
    ];
    const content = { type: 'AdaptiveCard', version: '1.2', body };
    return { type: 'message', attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }] };
  },
};

const titleOf = ({ type, test }: TransformEvent) => (test ? `[Test] ${type}` : type);
const footerOf = ({ id, timestamp }: TransformEvent) => `${id} · ${timestamp}`;

/** A line for each value in the data, for as many as fit in `room` characters once they are escaped and joined. */
function linesOf(event: TransformEvent, room: number, defuse: (text: string) => string): string[] {
  if (event.data === undefined) return [`(${event.body.length} bytes that are not text)`];
  const lines: string[] = [];
  let left = room - MORE.length;
  const isWhole = everyField(event.data, '', 0, (field) => {
    if (lines.length === MOST.lines || left < 20) return false;
    const text = field.slice(0, MOST.lineLength + 1);
    const line = cut(HARMLESS.test(text) ? text : defuse(visible(text)), Math.min(MOST.lineLength, left - 1));
    lines.push(line);
    left -= line.length + 1;
    return true;
  });
  return isWhole ? lines : [...lines, MORE];
}

/** Shows each value to `take` as `path: value`, until that returns false. */
function everyField(value: unknown, path: string, depth: number, take: (field: string) => boolean): boolean {
  const label = path && `${path}: `;
  if (typeof value !== 'object' || value === null) return take(label + (String(value).trim() || '""'));
  if (depth === MOST.depth) return take(label + MORE);
  const deeper = (child: unknown, key: string | number) =>
    everyField(child, path ? `${path}.${key}` : `${key}`, depth + 1, take);
  if (Array.isArray(value)) return value.length > 0 ? value.every(deeper) : take(`${label}[]`);
  const keys = Object.keys(value);
  return keys.length > 0
    ? keys.every((key) => deeper((value as Record<string, unknown>)[key], key))
    : take(`${label}{}`);
}

/** A value cannot pose as a further line, or turn the text around. */
const visible = (text: string) =>
  text
    .replace(/\r\n|[\r\n\u2028\u2029]/g, ' ↵ ')
    .replaceAll('\t', ' ')
    .replace(/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');

/** Never ends in half a character or half an entity. */
const cut = (text: string, length: number) =>
  text.length <= length ? text : text.slice(0, length - MORE.length).replace(/(\p{Cs}|&[a-z]{0,3})$/u, '') + MORE;
