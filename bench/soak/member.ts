import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import type { Calls, Report, Usage } from './messages.js';

export interface Run {
  signal: AbortSignal;
  fail(reason: unknown): void;
  see(what: string): void;
}

type With<C> = C & { usage(): Usage };

/** One sender or receiver process. After a SIGKILL a successor takes its place; any other exit fails the run. */
export class Member<C extends Calls> {
  #child!: ChildProcess;
  #ready = false;
  #nextId = 0;
  #killsDue = 0;
  readonly #open = new Map<number, { name: string; argument: () => unknown; resolve(result: never): void }>();

  constructor(
    private readonly role: 'sender' | 'receiver',
    private readonly config: () => object,
    private readonly run: Run,
  ) {
    this.#launch();
  }

  get ready(): boolean {
    return this.#ready;
  }

  /** A call that a process leaves unanswered goes to its successor, with `argument` read afresh. */
  call<Name extends keyof With<C> & string>(name: Name, argument?: () => Parameters<With<C>[Name]>[0]) {
    return new Promise<Awaited<ReturnType<With<C>[Name]>>>((resolve) => {
      const id = this.#nextId++;
      this.#open.set(id, { name, argument: argument ?? (() => undefined), resolve });
      if (this.#ready) this.#post(id);
    });
  }

  usage(): Promise<Usage> {
    return this.call('usage') as Promise<Usage>;
  }

  handOver(socket: Socket): void {
    this.#child.send('connection', socket, (error) => error && socket.destroy());
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.#child.kill(signal);
  }

  /** Resolves once the process has died of `cause`, and its successor answers. */
  async kill(cause: () => unknown = () => this.#child.kill('SIGKILL')): Promise<void> {
    this.#killsDue++;
    const exited = once(this.#child, 'exit');
    cause();
    await exited;
    await this.usage();
  }

  async close(): Promise<void> {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  #post(id: number): void {
    const call = this.#open.get(id);
    // A write fails only when the process has died, and then its successor gets the call.
    if (call) this.#child.send({ id, name: call.name, argument: call.argument() }, () => {});
  }

  #hear(report: Report): void {
    if (report === 'ready') {
      this.#ready = true;
      for (const id of this.#open.keys()) this.#post(id);
    } else if ('seen' in report) this.run.see(report.seen);
    else {
      this.#open.get(report.id)?.resolve(report.result as never);
      this.#open.delete(report.id);
    }
  }

  #launch(): void {
    const file = new URL(`./${this.role}-process.ts`, import.meta.url);
    this.#child = fork(file, [JSON.stringify(this.config())], { execArgv: [...process.execArgv, '--expose-gc'] })
      .on('message', (report: Report) => this.#hear(report))
      .on('error', this.run.fail)
      .on('exit', (code, signal) => {
        this.#ready = false;
        if (this.run.signal.aborted) return;
        if (signal !== 'SIGKILL' || this.#killsDue-- === 0) {
          return this.run.fail(new Error(`A ${this.role} ended by itself, with ${signal ?? `code ${code}`}.`));
        }
        this.run.see(`${this.role} killed`);
        this.#launch();
      });
  }
}
