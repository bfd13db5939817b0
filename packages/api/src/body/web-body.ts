import { alreadyRead, cutShort, tooSlow } from './refusals.js';
import { UPLOAD_MS, Upload } from './upload.js';

/** Reads the body of a fetch request, within limits of size and time. */
export async function readWebBody(request: Request, maxBytes: number, limitMs = UPLOAD_MS): Promise<Uint8Array> {
  if (request.bodyUsed)
    throw alreadyRead('Put webhookApi() before any middleware that reads a body, or have that read a clone.');
  if (!request.body) return new Uint8Array();
  const upload = new Upload((name) => request.headers.get(name), maxBytes);
  const reader = request.body.getReader();
  let isLate = false;
  // Releasing the lock fails the read that waits. Cancelling would make some platforms drop the connection unanswered.
  const timer = setTimeout(() => {
    isLate = true;
    reader.releaseLock();
  }, limitMs);
  const next = () => reader.read().catch(() => Promise.reject(isLate ? tooSlow(limitMs) : cutShort()));
  try {
    for (let read = await next(); !read.done; read = await next()) upload.add(read.value);
    return upload.finish();
  } finally {
    clearTimeout(timer);
    reader.releaseLock();
  }
}
