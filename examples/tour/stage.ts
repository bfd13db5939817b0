import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@hookseal/server';
import Database from 'better-sqlite3';
import type { ErrorRequestHandler } from 'express';
import { pino } from 'pino';
import { createExampleReceiver } from '../express-receiver.js';
import { type Fault, unreliableNetwork } from './unreliable-network.js';

/** What happens at the receiver during one step. */
export interface Scene {
  /** Strikes the first attempt only. */
  fault: Fault;
  answers: number[];
  /** For each event that the handler completed, the attempt on which it did. */
  handledOn: number[];
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** Starts the reference sender and the example receiver on free loopback ports. `defer` takes each clean-up. */
export async function setStage(defer: (cleanUp: () => unknown) => void) {
  const dataDir = mkdtempSync(join(tmpdir(), 'hookseal-tour-'));
  defer(() => rmSync(dataDir, { recursive: true, force: true }));
  const db = new Database(join(dataDir, 'receiver.db'));
  defer(() => db.close());

  async function serve(listener: RequestListener): Promise<string> {
    const http = createServer(listener);
    await once(http.listen(0, '127.0.0.1'), 'listening');
    defer(() => http.close().closeAllConnections());
    return `http://127.0.0.1:${(http.address() as AddressInfo).port}/webhooks`;
  }

  let scene: Scene | undefined;
  const fault = () => (scene?.answers.length === 0 ? scene.fault : 'none');
  const url = await serve(
    unreliableNetwork({ receiverUrl: () => receiverUrl, fault, onAnswer: (status) => scene?.answers.push(status) }),
  );

  const server = await startServer({
    port: 0,
    dataDir,
    allowLoopback: true,
    retry: { delaysSeconds: [0.3, 1, 5] },
    logger: pino({ level: 'warn' }),
  });
  defer(() => server.close());
  const apiUrl = `${server.url}/api/v1/tenants/acme`;
  const authorization = `Bearer ${server.adminToken}`;

  async function api<Answer>(path: string, body?: object): Promise<Answer> {
    const method = body ? 'POST' : 'GET';
    const answer = await fetch(apiUrl + path, { method, headers: { authorization }, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`${method} ${path} answered ${answer.status}: ${await answer.text()}`);
    return (await answer.json()) as Answer;
  }

  const { key } = await api<{ key: { secret: string } }>('/endpoints', { url, events: ['*'] });
  const receiver = createExampleReceiver({
    secret: key.secret,
    db,
    handle({ id, type, body }) {
      if (fault() === 'handler-fails') throw new Error('The orders database is down.');
      if (scene) scene.handledOn.push(scene.answers.length + 1);
      else console.log(`receiver: verified ${type} ${id} ${Buffer.from(body)}`);
    },
  });
  // Express would print the staged failure's stack trace in the middle of the tour.
  receiver.use(((error, _req, res, next) =>
    fault() === 'handler-fails' ? res.sendStatus(500) : next(error)) satisfies ErrorRequestHandler);
  const receiverUrl: string = await serve(receiver);

  /** Runs `action` with a fault in place, and reports what the receiver did meanwhile. */
  async function play(staged: Fault, action: () => Promise<void>): Promise<Scene> {
    const played = { fault: staged, answers: [], handledOn: [] };
    scene = played;
    await action();
    scene = undefined;
    return played;
  }

  const consoleUrl = `${server.url}/#token=${server.adminToken}&tenant=acme`;
  return { senderUrl: server.url, consoleUrl, receiverUrl, apiUrl, authorization, api, play };
}
