import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Serves a request listener (or a ready server) on a free loopback port until the current test ends. */
export async function listen(listenerOrServer) {
  const server = typeof listenerOrServer === 'function' ? createServer(listenerOrServer) : listenerOrServer;
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections?.();
  });
  const { port } = server.address();
  return { server, port, url: `http://127.0.0.1:${port}` };
}
