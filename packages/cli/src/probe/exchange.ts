import { request as http } from 'node:http';
import { request as https } from 'node:https';
import type { ProbeRequest } from './draft.js';
import type { ProbeSettings } from './options.js';

/** A response's status and the start of its text, or the code of the error that prevented a response. */
export type Answer = { status: number; text: string } | { status: undefined; code: string };

export const TIMED_OUT = 'ETIMEDOUT';
const MAX_TEXT_LENGTH = 4096;
// Only the status decides a check, so the probe waits just this long for a body that may never end.
const TEXT_WAIT_MS = 250;

/** Sends one request on a connection of its own. It avoids fetch(), which refuses some ports and header values. */
export function exchange(
  { url, timeoutSeconds }: ProbeSettings,
  { search, headers, body }: ProbeRequest,
): Promise<Answer> {
  return new Promise((resolve) => {
    let status: number | undefined;
    let text = '';
    const send = url.protocol === 'https:' ? https : http;
    const request = send(url, { method: 'POST', path: url.pathname + search, headers, agent: false });
    const finish = (code?: string) => {
      clearTimeout(timer);
      request.destroy();
      // Text that was cut short may end in part of a secret, which redaction would not recognise.
      const whole = code === undefined ? text : text.slice(0, Math.max(0, text.lastIndexOf(' ')));
      resolve(status === undefined ? { status, code: code ?? 'ECONNRESET' } : { status, text: whole });
    };
    let timer = setTimeout(finish, timeoutSeconds * 1000, TIMED_OUT);
    const fail = (error: NodeJS.ErrnoException) => finish(error.code ?? 'ECONNRESET');
    request.on('error', fail).on('response', (response) => {
      status = response.statusCode;
      clearTimeout(timer);
      timer = setTimeout(finish, TEXT_WAIT_MS, TIMED_OUT);
      response.setEncoding('utf8').on('error', fail).on('end', finish);
      response.on('data', (chunk: string) => {
        text = (text + chunk).slice(0, MAX_TEXT_LENGTH);
        if (text.length === MAX_TEXT_LENGTH) finish('EMSGSIZE');
      });
    });
    request.end(body.bytes);
  });
}
