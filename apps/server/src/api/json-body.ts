import express, { type Request, type Response } from 'express';
import { memberSources } from './member-sources.js';
import { Problem } from './problem.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export interface BodyLimits {
  /** Default 1: the sender's own limit on a webhook's body, so nothing larger could be sent. */
  maxMiB?: number;
  /** Levels around the part that the nesting limit is for. */
  wrapperLevels?: number;
}

interface JsonBody {
  value: unknown;
  /** The text of each top-level member, as the client wrote it. */
  sources: Map<string, string>;
}

/** Makes a reader of a request's body as a JSON object, within the size and nesting limits. */
export function jsonBodyReader(isOptional: boolean, { maxMiB = 1, wrapperLevels }: BodyLimits = {}) {
  // Any content type: `curl -d` labels JSON as a form.
  const readBytes = express.raw({ type: () => true, limit: maxMiB * 1024 * 1024 });

  return async (req: Request, res: Response): Promise<JsonBody> => {
    const error = await new Promise<{ status?: number } | undefined>((resolve) => readBytes(req, res, resolve));
    if (error?.status === 413) {
      throw new Problem(413, 'payload_too_large', `The body is over ${maxMiB} MiB. Send less, or a reference to it.`);
    }
    // The parser passes over a request whose client has gone, which must not be taken for one with no body.
    if (error || (req.body === undefined && !req.socket.readable)) {
      throw new Problem(400, 'bad_request', 'The body is cut short, or does not match its Content-Encoding.');
    }
    if (isOptional && !req.body?.length) return { value: {}, sources: new Map() };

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
    return { value, sources: memberSources(text, wrapperLevels) };
  };
}
