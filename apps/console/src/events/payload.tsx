import { indentJson } from '../text/indent-json';
import { Code } from '../ui/code';
import type { EventWithBody } from './types';

export function Payload({ event: { body, encoding, isErased } }: { event: EventWithBody }) {
  if (isErased) return <p className="muted">The payload was erased, with the responses to it.</p>;
  if (body === '') return <p className="muted">The payload is empty.</p>;
  if (encoding === 'base64') return <Code label="Not text, so shown in base64" text={body} />;
  return <Code label="Body" text={indentJson(body)} original={body} />;
}
