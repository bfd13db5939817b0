import { setTimeout as sleep } from 'node:timers/promises';
import { withDeadline } from '@hookseal/protocol';
import pg from 'pg';
import { closed, hasCode } from '../../model/errors.js';
import { Pulse } from '../pulse.js';
import { fromDriver, lostRace, unavailable } from './errors.js';
import type { Access } from './options.js';

const IDLE_MS = 10_000;
const MAX_RACES = 3;
const TOO_MANY_CONNECTIONS = '53300';
const { INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC, BOOL, BYTEA } = pg.types.builtins;
const NUMBERS = new Set([INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC]);

/**
 * The store's own reading of values, which neither changes nor follows the host's. It sets the oldest pg that works:
 * before 8.13.1, only the first statement of a round trip is read this way, and the others give a bigint as text.
 */
const types = {
  getTypeParser(oid: number) {
    if (NUMBERS.has(oid)) return Number;
    if (oid === BOOL) return (text: string) => text === 't';
    return oid === BYTEA ? pg.types.getTypeParser(BYTEA) : String;
  },
} as pg.CustomTypesConfig;

/** Runs one statement, or without `values` several in one round trip. Resolves to the rows of each. */
export type Query = (text: string, values?: readonly unknown[]) => Promise<unknown[][]>;

/** Rejects if `work` takes too long, as it does for ever on a half-open socket. */
export function within<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  const translated = work.catch((error) => Promise.reject(fromDriver(error)));
  return withDeadline(translated, limitMs, () =>
    unavailable(`it did not answer within ${limitMs / 1000} s`, 'ETIMEDOUT'),
  );
}

/** The most connections that each kind of work holds at once, so that none can use up those of another. */
const MOST = { dispatching: 1, sending: 2, calling: 3, limiting: 1, bodies: 1, largeBodies: 1, chores: 2 };
export type Work = keyof typeof MOST;

interface Waiter {
  kind: Work;
  admit(): void;
}

/** The store's connections, opened on demand. One is kept for the dispatcher, if there can be two. */
export class Connections {
  readonly pulse = new Pulse();
  readonly #pool: pg.Pool;
  readonly timeoutMs: number;
  /** What all kinds but the dispatcher's may hold together. */
  readonly #shared: number;
  readonly #running: Work[] = [];
  readonly #waiters = new Set<Waiter>();
  /** Also those that are still connecting, so that `close()` ends them too. */
  readonly #clients = new Set<pg.ClientBase>();
  /** The connections that were open when one broke. The same cause has most likely broken them too. */
  #suspects = new Set<pg.ClientBase>();
  #closed = false;

  constructor({ config, onConnect, timeoutMs }: Access, max: number) {
    this.timeoutMs = timeoutMs;
    this.#shared = Math.max(1, max - 1);
    const own = { max, min: 0, types, binary: false, pipeline: false, query_timeout: undefined };
    const limits = { connectionTimeoutMillis: timeoutMs, idleTimeoutMillis: IDLE_MS, allowExitOnIdle: true };
    const clients = this.#clients;
    class Client extends ((config.Client ?? pg.Client) as typeof pg.Client) {
      constructor(options?: pg.ClientConfig) {
        super(options);
        clients.add(this.once('end', () => clients.delete(this)));
      }
    }
    this.#pool = new pg.Pool({ ...config, ...own, ...limits, Client });
    // The call that was using a broken connection reports its error. With no listener, these events would end the process.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => onConnect(client.on('error', () => {})));
  }

  /** Lends a connection to `work`, which may be started again. A transaction that it fails in is rolled back. */
  async use<Result>(kind: Work, work: (query: Query) => Promise<Result>, timeoutMs = this.timeoutMs): Promise<Result> {
    if (this.#mayRun(kind)) this.#running.push(kind);
    else await this.#wait(kind);
    try {
      return await this.#lend(work, timeoutMs);
    } catch (error) {
      throw this.#closed ? closed() : error;
    } finally {
      this.#running.splice(this.#running.indexOf(kind), 1);
      for (const waiter of this.#waiters) if (this.#mayRun(waiter.kind)) waiter.admit();
    }
  }

  async idle(): Promise<void> {
    while (this.#running.length > 0) await sleep(5);
  }

  /** Calls that are still under way fail. A half-open socket would never answer a goodbye, so none is waited for. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#pool.end().catch(() => {});
    for (const client of this.#clients) hangUp(client);
  }

  #mayRun(kind: Work): boolean {
    const alike = this.#running.filter((each) => each === kind).length;
    if (kind === 'dispatching') return alike < MOST[kind];
    const others = this.#running.filter((each) => each !== 'dispatching').length;
    return others < this.#shared && alike < Math.min(MOST[kind], Math.max(1, this.#shared - 1));
  }

  #wait(kind: Work): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#waiters.delete(waiter);
        reject(unavailable(`no connection was free within ${this.timeoutMs / 1000} s`, 'ETIMEDOUT'));
      }, this.timeoutMs);
      const admit = () => {
        clearTimeout(timer);
        this.#waiters.delete(waiter);
        this.#running.push(kind);
        resolve();
      };
      const waiter = { kind, admit };
      this.#waiters.add(waiter);
    });
  }

  async #lend<Result>(work: (query: Query) => Promise<Result>, timeoutMs: number): Promise<Result> {
    const client = await this.#connect();
    const query: Query = async (text, values) => {
      const results = await within(timeoutMs, client.query(text, values as unknown[]));
      this.pulse.answeredAt = performance.now();
      return [results].flat().map(({ rows }) => rows);
    };
    let broken = false;
    try {
      for (let races = 1; ; races++) {
        try {
          return await work(query);
        } catch (error) {
          // After a failover this connection may lead to a standby, so it has to be replaced.
          broken = hasCode(error, 'store_unavailable') && !lostRace(error);
          broken ||= !(await query('rollback').catch(() => false));
          if (broken || !lostRace(error) || races === MAX_RACES) throw error;
        }
      }
    } finally {
      if (broken) this.#suspects = new Set(this.#clients);
      this.#giveBack(client, broken);
    }
  }

  async #connect(): Promise<pg.PoolClient> {
    for (;;) {
      const client = await this.#pool.connect().catch(({ message, code }) => {
        const advice = code === TOO_MANY_CONNECTIONS ? '; give postgresStore() a lower maxConnections' : '';
        throw unavailable(`${message || code}${advice}`, code);
      });
      if (!this.#closed && !this.#suspects.delete(client)) return client;
      this.#giveBack(client, true);
    }
  }

  #giveBack(client: pg.PoolClient, broken: boolean): void {
    client.release(broken);
    if (broken) hangUp(client);
  }
}

/** Closes the socket of a client that has been ended. */
export function hangUp(client: pg.ClientBase): void {
  (client as pg.Client).connection?.stream.destroy();
}
