/** The CRC-32 of the bytes, unsigned. */
export async function crc32(bytes: Uint8Array): Promise<number> {
  // node:zlib is looked up at run time, because a static import would stop this module from loading where it is absent.
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  if (zlib?.crc32) return zlib.crc32(bytes);
  // The Web platform has it only here: a gzip stream ends with its input's CRC-32 and length (RFC 1952).
  const gzip = await new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  return new DataView(gzip).getUint32(gzip.byteLength - 8, true);
}
