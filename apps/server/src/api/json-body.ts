import express, { type Request, type Response } from 'express';
import { memberSources } from './member-sources.js';
import { Problem } from './problem.js';

// The sender's own limit on a webhook's body, so nothing larger could be sent.
const MAX_BODY_BYTES = 1024 * 1024;

// Any content type: `curl -d` labels JSON as a form.
const readBytes = express.raw({ type: () => true, limit: MAX_BODY_BYTES });
const utf8 = new TextDecoder('utf-8', { fatal: true });

interface JsonBody {
  value: unknown;
  /** The text of each top-level member, as the client wrote it. */
  sources: Map<string, string>;
}

/** Reads a request's body as a JSON object, within the size and nesting limits. */
export async function readJsonBody(req: Request, res: Response): Promise<JsonBody> {
  const error = await new Promise<{ status?: number } | undefined>((resolve) => readBytes(req, res, resolve));
  if (error?.status === 413) {
    throw new Problem(413, 'payload_too_large', 'The body is over 1 MiB. Send a reference to large data instead.');
  }
  if (error) throw new Problem(400, 'bad_request', 'The body is cut short, or does not match its Content-Encoding.');

  let text: string;
  let value: unknown;
  try {
    text = utf8.decode(req.body);
    value = JSON.parse(text);
  } catch {
    // The parser's own message quotes the payload.
    throw new Problem(400, 'invalid_json', 'The body is not valid JSON. Send one JSON object, encoded as UTF-8.');
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Problem(422, 'invalid_input', 'The body must be one JSON object.');
  }
  return { value, sources: memberSources(text) };
}
