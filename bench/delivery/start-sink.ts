import { fork } from 'node:child_process';
import { once } from 'node:events';

const TIMEOUT_MS = 120_000;

export interface SinkOptions {
  tls?: { key: string; cert: string };
  /** Whether to report the arrival of every event, and not only the last. */
  timeEach?: boolean;
}

/** The machine's monotonic clock, so two processes' readings compare. */
export const clockMs = () => Number(process.hrtime.bigint()) / 1e6;

/** Starts a receiver in another process. */
export async function startSink(options: SinkOptions = {}) {
  const child = fork(new URL('./sink.ts', import.meta.url), [JSON.stringify(options)]);
  const exited = new AbortController();
  child.on('exit', () => exited.abort(new Error('The sink exited, or not every event arrived in time.')));
  async function message() {
    const timer = setTimeout(() => child.kill(), TIMEOUT_MS).unref();
    return (await once(child, 'message', { signal: exited.signal }).finally(() => clearTimeout(timer)))[0];
  }
  return {
    origin: `${options.tls ? 'https' : 'http'}://127.0.0.1:${await message()}`,
    /** Times `send` from its start until `count` deliveries have arrived. */
    async receive(count: number, send: () => Promise<unknown>) {
      child.send(count);
      await message();
      const startMs = clockMs();
      const [{ lastMs, times }] = await Promise.all([message(), send()]);
      return { perSecond: (count * 1000) / (lastMs - startMs), times: times as [id: string, atMs: number][] };
    },
    close: () => void child.kill(),
  };
}
