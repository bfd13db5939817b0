import type { LiquidError, Template } from 'liquidjs';
import { SenderError } from '../model/errors.js';
import type { TransformEvent } from '../model/options.js';
import { JsonEmitter } from './json-emitter.js';
import { failure, TEMPLATE_LIMITS } from './limits.js';
import { language } from './liquid.js';

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
const LONG_NUMBER = /(?<![\w.])\d{16,}/g;

export const parseTemplate = (source: string): Template[] => language().liquid.parse(source);

/** Refuses a template that could work for no event. It runs none of it. */
export function checkTemplate(source: string): void {
  const fault = findFault(source);
  if (fault) throw failure(`transform.template: ${fault.replace(/\p{Cc}/gu, ' ')}.`);
}

function findFault(source: string): string | undefined {
  const { library, liquid } = language();
  const { isDelimitedToken, isHTMLToken, isOutputToken } = library.TypeGuards;
  try {
    parseTemplate(source);
  } catch (error) {
    const { message, token, originalError } = error as LiquidError;
    const why = originalError instanceof RangeError ? 'it is nested too deeply' : message.replace(/, line:\d+.*$/s, '');
    return `${placeOf(source, token?.begin ?? 0)}: ${why.slice(0, 200)}`;
  }

  const tokens = new library.Tokenizer(source).readTopLevelTokens(liquid.options);
  for (const { content, begin } of tokens.filter(isDelimitedToken)) {
    const numbers = (!content.startsWith('#') && content.replace(QUOTED, '').match(LONG_NUMBER)) || [];
    if (numbers.every((digits) => Number.isSafeInteger(Number(digits)))) continue;
    return `${placeOf(source, begin)}: Liquid would round this large integer. Put it in quotes, and compare it as text`;
  }

  // With no tags and no trimming, the result has the same shape for every event.
  if (!tokens.every((token) => isHTMLToken(token) || (isOutputToken(token) && !token.trimLeft && !token.trimRight))) {
    return undefined;
  }
  const shape = tokens.map((token) => (isHTMLToken(token) ? token.getText() : '0'.padEnd(token.size())));
  const offset = findJsonFault(shape.join(''));
  if (offset === undefined) return undefined;
  return `${offset < 0 ? '' : `${placeOf(source, offset)}: `}it does not make valid JSON. Write it as {"text": "{{ type }}"}`;
}

/** Makes JSON of an event. The caller bounds its time. */
export function renderTemplate(template: Template[], event: TransformEvent): string {
  const { library, liquid, contextOf } = language();
  const { id, type, timestamp, test, data } = event;
  const emitter = new JsonEmitter();
  try {
    library.toValueSync(
      liquid.renderer.renderTemplates(template, contextOf({ id, type, timestamp, test, data }), emitter),
    );
  } catch (error) {
    const { token, originalError } = error as LiquidError;
    throw failure(`${explain(originalError)}${token ? ` See ${placeOf(token.input, token.begin)}.` : ''}`);
  }
  const offset = findJsonFault(emitter.buffer);
  if (offset === undefined) return emitter.buffer;
  const place = offset < 0 ? '' : `, at ${placeOf(emitter.buffer, offset)} of the result`;
  throw failure(`The template did not make valid JSON${place}. Look for a missing or extra comma or quote.`);
}

/** Explains the error without using its message, which can quote the event. */
function explain(error: Error | undefined): string {
  if (error instanceof SenderError) return error.message;
  if (error?.message.startsWith('memory alloc limit')) {
    return `The template made over ${TEMPLATE_LIMITS.allocations} characters and list items along the way.`;
  }
  return 'The template gave a filter or a tag a value that it cannot take.';
}

/** The offset at which text stops being JSON, or -1 where the parser does not say. */
function findJsonFault(text: string): number | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return Number(/ at position (\d+)(?: \(line .*\))?$/.exec((error as Error).message)?.[1] ?? -1);
  }
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
