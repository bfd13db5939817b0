import { checkOptionNames, requireOption, type Scheme, standard } from '@hookseal/protocol';
import type { Inbox } from '../inbox/contract.js';
import type { VerifierOptions } from '../verify/create-verifier.js';
import { checkSchema } from '../verify/schema.js';
import { windowOf } from '../verify/window.js';
import type { DedupeKey, OrderingKey } from './identity.js';
import type { OutcomeHooks } from './outcome.js';
import type { PublicUrl } from './public-url.js';

/** One tenant's secrets. With an inbox, `source` is required and keeps its events apart from other tenants'. */
export type Tenant<Owner = undefined> = Pick<VerifierOptions, 'secret' | 'keys'> & {
  /** Default: the receiver's `scheme`. */
  scheme?: Scheme | undefined;
  /** A lasting name for this tenant in the inbox. */
  source?: string;
  /** For Meta: the token that its subscription check must bring. */
  verifyToken?: string | undefined;
  /** Anything of yours. The handler gets it as `tenant`. */
  tenant?: Owner;
};

/** A request before verification. Anyone can have written it, so use it only to choose a tenant. */
export interface Unverified {
  /** The bytes of the body. */
  readonly body: Uint8Array;
  /** The body as JSON or a form, or undefined if it is neither. */
  // biome-ignore lint/suspicious/noExplicitAny: its shape is the caller's guess, as with JSON.parse().
  readonly payload: any;
  /** Reads a header, by a name in any letter case. */
  header(name: string): string | undefined;
}

/** What `resolve` returns: the tenant, or nothing if there is none. */
export type Resolved<Owner> = Tenant<Owner> | null | undefined | Promise<Tenant<Owner> | null | undefined>;

/** The options of `createReceiver()`, and of every framework's `verifyWebhook()`. */
export type ReceiverOptions<
  Request = unknown,
  Tx = undefined,
  Payload = unknown,
  Owner = undefined,
> = VerifierOptions<Payload> &
  OutcomeHooks &
  Pick<Tenant, 'verifyToken'> & {
    /** Finds the tenant of a request that is not yet verified, in place of `secret`. `undefined` is answered 401. */
    resolve?: (request: Request, unverified: Unverified) => Resolved<Owner>;
    /** For a scheme that signs the URL, behind a proxy: the URL as the provider knows it. */
    publicUrl?: PublicUrl<Request> | undefined;
    /** Default: the scheme's own limit, or else 5 MiB. */
    maxBodyBytes?: number;
    /** Remembers events, so that a completed one never runs again. Needs `source`. */
    inbox?: Inbox<Tx>;
    /** A lasting name for this endpoint in the inbox, such as `'billing'`. */
    source?: string;
    /** `'store'` keeps the event in the inbox and answers at once; `createWorker()` runs it. Default: `'inline'`. */
    mode?: 'inline' | 'store';
    /** In store mode, the name that workers know these events by. Default: `source`. Required with `resolve`. */
    queue?: string;
    /** What makes two requests the same event, in place of what the scheme knows them by. */
    dedupeKey?: DedupeKey<NoInfer<Payload>>;
    /** In store mode, what an event is about. Events about one thing run in order. Default: the scheme's subject, if any. */
    orderingKey?: OrderingKey<NoInfer<Payload>>;
    /** How long an event stays blocked after its process dies. Default: 30. */
    leaseSeconds?: number;
    /** How long a handler's lease is renewed. Default: 600. */
    maxHandlerSeconds?: number;
    /** How long an event is remembered. Default: 31, or more if the provider can resend for longer. */
    retentionDays?: number;
  };

/** The options as the receiver holds them, once the caller's types have done their work. */
export type AnyOptions = ReceiverOptions<unknown, unknown, unknown, unknown>;

const NAME = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

const CALLBACKS = ['resolve', 'dedupeKey', 'orderingKey', 'onOutcome', 'onProblem'] as const;
const INBOX_OPTIONS = ['source', 'queue', 'dedupeKey', 'leaseSeconds', 'maxHandlerSeconds', 'retentionDays'] as const;
const VERIFYING_OPTIONS = ['scheme', 'secret', 'keys', 'schema', 'toleranceSeconds', 'now', 'publicUrl', 'verifyToken'];
export const RECEIVER_OPTIONS = [
  ...new Set([...VERIFYING_OPTIONS, 'maxBodyBytes', 'inbox', 'mode', 'metrics', ...INBOX_OPTIONS, ...CALLBACKS]),
];

export function checkName(option: 'source' | 'queue', name: unknown): string {
  requireOption(
    typeof name === 'string' && NAME.test(name) && name.trim() !== '',
    `An inbox needs \`${option}\`: a name for these events in 1 to 200 printable characters, such as 'billing'.`,
  );
  return name.trim();
}

export function positive(name: string, value: unknown, max: number): number {
  requireOption(
    typeof value === 'number' && value > 0 && value <= max,
    `\`${name}\` must be a number above 0 and at most ${max}.`,
  );
  return value;
}

/** Checks the options that a receiver and a worker both use. */
export function checkShared(options: AnyOptions): void {
  checkSchema(options.schema);
  requireOption(
    options.metrics === undefined || options.metrics?.forReceiver,
    '`metrics` must be createMetrics(), from @hookseal/verifier/metrics.',
  );
  for (const name of CALLBACKS) {
    requireOption(
      options[name] === undefined || typeof options[name] === 'function',
      `\`${name}\` must be a function.`,
    );
  }
  requireOption(
    options.inbox === undefined || typeof options.inbox?.claim === 'function',
    '`inbox` is not an inbox. Wrap the database: redisInbox(redis), postgresInbox(pool) or sqliteInbox(db).',
  );
}

/** Refuses options that contradict each other. Returns the queue, which is set in store mode alone. */
export function checkOptions(options: AnyOptions): { queue: string | undefined } {
  checkOptionNames("The receiver's configuration", options, RECEIVER_OPTIONS);
  checkShared(options);
  const { scheme = standard, resolve } = options;
  windowOf(options);
  requireOption(
    !resolve || (options.secret === undefined && options.keys === undefined),
    'Pass either `resolve` or `secret`/`keys`: with `resolve`, each tenant brings its own.',
  );
  requireOption(
    options.verifyToken === undefined || scheme?.needsVerifyToken || (resolve && !options.scheme),
    `\`verifyToken\` does nothing with the ${scheme?.name} scheme. Remove it, or check \`scheme\`.`,
  );
  checkInbox(options);
  return { queue: queueOf(options) };
}

function checkInbox(options: AnyOptions): void {
  if (options.inbox === undefined) {
    const stray = INBOX_OPTIONS.find((name) => options[name] !== undefined);
    requireOption(!stray, `\`${stray}\` does nothing without \`inbox\`. Pass one, such as sqliteInbox(db).`);
    return;
  }
  requireOption(
    !options.resolve || options.source === undefined,
    "Return `source` from `resolve`, one for each tenant, so that no tenant's ids hide another's.",
  );
}

function queueOf({ mode = 'inline', inbox, resolve, source, queue, orderingKey }: AnyOptions): string | undefined {
  requireOption(mode === 'inline' || mode === 'store', "`mode` must be 'inline' or 'store'.");
  if (mode === 'inline') {
    requireOption(queue === undefined, "`queue` does nothing without mode: 'store'.");
    requireOption(orderingKey === undefined, "`orderingKey` does nothing without mode: 'store'.");
    return undefined;
  }
  requireOption(inbox !== undefined, "mode: 'store' needs `inbox`, to keep the events in.");
  requireOption(inbox.store, "This inbox only deduplicates, so it cannot serve mode: 'store'.");
  return resolve || queue !== undefined ? checkName('queue', queue) : checkName('source', source);
}
