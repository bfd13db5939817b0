import { type ChildProcess, fork } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { SenderError } from '../model/errors.js';
import { TEMPLATE_LIMITS } from './limits.js';
import type { Answer, Turn } from './turn.js';

const IDLE_MS = 30_000;
/** The child process interrupts its own templates. This limit is for a child process that has frozen. */
const SILENCE_MS = 30_000;
const STDERR_CHARACTERS = 2000;

/** The process did not come up, which is no template's fault. */
export class StartError extends SenderError {}

/**
 * One child process for templates, which is started when it is needed and ends when it is idle. It is not a thread,
 * because one large allocation in a thread can abort the whole host.
 */
export class Runner {
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  isBusy = false;

  /** `niceness` is how far its priority is below the host's. */
  constructor(private readonly niceness = 0) {}

  /** Rejects if the process ends first. */
  async run(turn: Turn): Promise<Answer[]> {
    clearTimeout(this.#idle);
    try {
      const child = this.#child ?? (await this.#start());
      child.send(turn);
      return await this.#answerOf(child);
    } finally {
      this.#idle = setTimeout(() => this.#end(), IDLE_MS).unref();
    }
  }

  async #start(): Promise<ChildProcess> {
    // In this repository's tests, the sender runs from its sources.
    const isSource = import.meta.url.endsWith('.ts');
    let stderr = '';
    try {
      const child = fork(
        fileURLToPath(new URL(isSource ? '../template-process.ts' : './template-process.js', import.meta.url)),
        {
          execArgv: [
            `--max-old-space-size=${TEMPLATE_LIMITS.heapMiB}`,
            '--disallow-code-generation-from-strings',
            ...(isSource ? ['--import', 'tsx'] : []),
          ],
          // The child gets no environment, so that it holds none of the host's secrets.
          env: {},
          serialization: 'advanced',
          stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        },
      );
      this.#child = child;
      const forget = () => this.#child === child && this.#end();
      child.on('error', forget).on('exit', forget);
      child.stderr?.on('data', (text) => {
        stderr = (stderr + text).slice(0, STDERR_CHARACTERS);
      });
      await this.#answerOf(child);
      if (this.niceness > 0) lowerPriority(child, this.niceness);
      // From here on, only the timer of an answer that is awaited keeps the host alive.
      for (const handle of [child, child.channel, child.stderr as { unref?(): void }]) handle?.unref?.();
      return child;
    } catch (cause) {
      const wayOut = 'Templates need child processes, and @hookseal/sender left out of any bundle.';
      throw new StartError(
        'templates_unavailable',
        `The process for templates did not start. ${wayOut}\n${stderr}`.trim(),
        { cause },
      );
    }
  }

  #answerOf(child: ChildProcess): Promise<Answer[]> {
    return new Promise((resolve, reject) => {
      const settle = (outcome: unknown) => {
        clearTimeout(timer);
        child.off('message', settle).off('close', settle).off('error', settle);
        if (Array.isArray(outcome)) return resolve(outcome);
        this.#end();
        reject(
          outcome instanceof Error
            ? outcome
            : new SenderError('templates_unavailable', 'The process for templates ended.'),
        );
      };
      const timer = setTimeout(settle, SILENCE_MS);
      child.on('message', settle).on('close', settle).on('error', settle);
    });
  }

  #end(): void {
    const child = this.#child;
    this.#child = undefined;
    child?.kill('SIGKILL');
  }
}

function lowerPriority({ pid }: ChildProcess, by: number): void {
  try {
    setPriority(pid as number, Math.min(19, getPriority() + by));
  } catch {
    // Some sandboxes forbid it, and templates work without it.
  }
}
