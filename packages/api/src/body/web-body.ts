import { tooLarge } from './json-body.js';

/** Reads the body of a fetch request, within a limit. */
export async function readWebBody(request: Request, maxBytes: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(await request.arrayBuffer());
  if (bytes.length > maxBytes) throw tooLarge(maxBytes);
  return bytes;
}
