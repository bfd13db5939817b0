import { WebhookError } from '../errors.js';
import type { Message } from '../message.js';
import { requireOption } from '../options.js';
import type { Envelope, WireScheme } from '../scheme.js';

type Field = (envelope: Envelope, message: Message) => Uint8Array | string | undefined;

const FIELDS: Record<string, Field> = {
  id: (envelope) => envelope.id,
  timestamp: (envelope) => envelope.timestamp,
  bodyHash: (envelope) => envelope.bodyHash,
  body: (_, message) => message.body,
  url: (_, message) => message.url,
  method: (_, message) => message.method?.toUpperCase(),
};

/** Compiles a template such as `{timestamp}.{body}`, and reports which fields it signs. */
export function compileContent(template: string): { signed: ReadonlySet<string>; content: WireScheme['content'] } {
  requireOption(typeof template === 'string', 'content must be a template, such as "{timestamp}.{body}".');
  const signed = new Set<string>();
  // Splitting on a captured name leaves literal text at the even places and names at the odd ones.
  const steps = template.split(/\{([^{}]*)\}/).flatMap((name, index): { name: string; field: Field }[] => {
    if (index % 2 === 0) return name === '' ? [] : [{ name, field: () => name }];
    const field = Object.hasOwn(FIELDS, name) && FIELDS[name];
    requireOption(field, `content has an unknown field {${name}}. The fields are: ${Object.keys(FIELDS).join(', ')}.`);
    signed.add(name);
    return [{ name, field }];
  });

  return {
    signed,
    content(envelope, message) {
      const parts: (Uint8Array | string)[] = [];
      // Neighbouring text is joined, because each piece costs a call into the MAC.
      let text = '';
      for (const { name, field } of steps) {
        const value = field(envelope, message);
        if (value === undefined) {
          throw new WebhookError('invalid_argument', `This scheme signs the request's ${name}. Pass \`${name}\`.`);
        }
        if (field !== FIELDS.body) {
          text += value;
          continue;
        }
        if (text !== '') parts.push(text);
        parts.push(value);
        text = '';
      }
      if (text !== '') parts.push(text);
      return parts;
    },
  };
}
