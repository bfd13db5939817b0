import { HooksealError } from '@hookseal/protocol';

/** All that a command knows of its process. `out` and `err` add the newline. */
export interface Terminal {
  env: Readonly<Record<string, string | undefined>>;
  /** Undefined when nothing is piped in. */
  stdin(): AsyncIterable<Uint8Array> | undefined;
  out(text: string): void;
  err(text: string): void;
  /** Resolves when the user asks the command to stop. */
  interrupted(): Promise<unknown>;
}

/** Resolves to the exit code: 0, or 1 when its check failed. If it throws, the process exits with 2. */
export type Command = (args: string[], terminal: Terminal) => Promise<0 | 1>;

/** Why a command could not do its work. `docs/cli.md` describes each. */
export type CommandErrorCode = 'usage' | 'unreadable_input';

export class UsageError extends HooksealError<CommandErrorCode> {
  constructor(message: string) {
    super('usage', message);
  }
}

export class InputError extends HooksealError<CommandErrorCode> {
  constructor(message: string) {
    super('unreadable_input', message);
  }
}
