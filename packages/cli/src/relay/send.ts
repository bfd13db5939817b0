import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { HooksealError } from '@hookseal/protocol';
import { readUpTo } from '../input/bytes.js';
import type { HeaderPair } from '../input/head.js';
import { secondsOf } from '../input/options.js';
import type { ExactRequest } from '../input/saved.js';
import { UsageError } from '../terminal/command.js';
import { endToEnd } from './headers.js';

const MAX_ANSWER_MIB = 8;
const MAX_TIMEOUT_SECONDS = 3600;

export interface Reply {
  status: number;
  headers: HeaderPair[];
  body: Buffer;
}

type NoAnswerErrorCode = 'app_unreachable' | 'app_timeout' | 'answer_too_large';

/** The app did not give a complete answer. */
export class NoAnswer extends HooksealError<NoAnswerErrorCode> {}

export function timeoutOf(given: string | undefined): number {
  const seconds = secondsOf('--timeout', given) ?? 30;
  if (seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new UsageError(`--timeout must be at most ${MAX_TIMEOUT_SECONDS} seconds.`);
}

/**
 * Sends exactly this request to the destination's host, whatever its `Host` says, and reads the whole answer. It avoids
 * fetch(), which adds headers, rewrites the path, follows redirects and decompresses the answer.
 */
export async function send(
  destination: URL,
  { method, target, headers, body }: ExactRequest,
  { timeoutSeconds, signal }: { timeoutSeconds: number; signal?: AbortSignal },
): Promise<Reply> {
  const options = { method, path: target, headers: headers.flat(), agent: false, signal };
  const request = (destination.protocol === 'https:' ? https : http)(destination, options);
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    const message = `${destination.origin} gave no whole answer in ${timeoutSeconds} s. If it needs longer, raise --timeout.`;
    timer = setTimeout(() => reject(new NoAnswer('app_timeout', message)), timeoutSeconds * 1000);
  });
  const answered = new Promise<IncomingMessage>((resolve, reject) =>
    request.on('response', resolve).on('error', reject).end(body),
  );
  try {
    return await Promise.race([answered.then(readReply), late]);
  } catch (error) {
    if (error instanceof NoAnswer) throw error;
    const { code = 'ECONNRESET' } = error as NodeJS.ErrnoException;
    throw new NoAnswer(
      'app_unreachable',
      `No answer from ${destination.origin} (${code}). Check that the app is running there.`,
    );
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}

async function readReply(response: IncomingMessage): Promise<Reply> {
  const body = await readUpTo(response, MAX_ANSWER_MIB * 2 ** 20);
  if (!body) throw new NoAnswer('answer_too_large', `The app's answer is over ${MAX_ANSWER_MIB} MiB. Check the URL.`);
  return { status: response.statusCode as number, headers: endToEnd(response.rawHeaders), body };
}
