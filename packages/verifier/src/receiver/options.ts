import { checkOptionNames, checkScheme, requireOption, type Scheme, standard } from '@hookseal/protocol';
import type { Inbox } from '../inbox/contract.js';
import type { LeasePolicy } from '../inbox/lease.js';
import type { VerifierOptions } from '../verify/create-verifier.js';
import { checkSchema } from '../verify/schema.js';
import { windowOf } from '../verify/window.js';
import type { DedupeKey } from './identity.js';
import type { OutcomeHooks } from './outcome.js';
import type { PublicUrl } from './public-url.js';

/** One tenant's secrets. With an inbox, `source` is required and keeps its events apart from other tenants'. */
export type Tenant = Pick<VerifierOptions, 'secret' | 'keys'> & {
  source?: string;
  /** For Meta: the token that its subscription check must bring. */
  verifyToken?: string | undefined;
};

export type ReceiverOptions<Request = unknown, Tx = undefined, Payload = unknown> = VerifierOptions<Payload> &
  OutcomeHooks &
  Pick<Tenant, 'verifyToken'> & {
    /** Finds the tenant of a request that is not yet verified, in place of `secret`. `undefined` is answered 401. */
    resolve?: (request: Request) => Tenant | null | undefined | Promise<Tenant | null | undefined>;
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
    /** What makes two requests the same event. Required when the scheme has no event id. */
    dedupeKey?: DedupeKey<NoInfer<Payload>>;
    /** How long an event stays blocked after its process dies. Default: 30. */
    leaseSeconds?: number;
    /** How long a handler's lease is renewed. Default: 600. */
    maxHandlerSeconds?: number;
    /** How long an event is remembered. Default: 31, which outlasts a 30-day window for resends. */
    retentionDays?: number;
  };

const DEFAULT_MAX_BODY_BYTES = 5 * 1024 * 1024;
const DAY_SECONDS = 86_400;
const NAME = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

const CALLBACKS = ['resolve', 'dedupeKey', 'onOutcome', 'onProblem'] as const;
const INBOX_OPTIONS = ['source', 'queue', 'dedupeKey', 'leaseSeconds', 'maxHandlerSeconds', 'retentionDays'] as const;
const VERIFYING_OPTIONS = ['scheme', 'secret', 'keys', 'schema', 'toleranceSeconds', 'now', 'publicUrl', 'verifyToken'];
export const RECEIVER_OPTIONS = [
  ...new Set([...VERIFYING_OPTIONS, 'maxBodyBytes', 'inbox', 'mode', ...INBOX_OPTIONS, ...CALLBACKS]),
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

/** The options that a receiver and a worker both use. */
export function checkShared<Request, Tx, Payload>(
  options: ReceiverOptions<Request, Tx, Payload>,
): { scheme: Scheme; policy: LeasePolicy } {
  const { scheme = standard, leaseSeconds = 30, maxHandlerSeconds = 600, retentionDays = 31 } = options;
  checkScheme(scheme);
  checkSchema(options.schema);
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
  const policy = {
    leaseMs: Math.ceil(positive('leaseSeconds', leaseSeconds, DAY_SECONDS) * 1000),
    maxHandlerMs: Math.ceil(positive('maxHandlerSeconds', maxHandlerSeconds, DAY_SECONDS) * 1000),
    retentionMs: Math.ceil(positive('retentionDays', retentionDays, 36_500) * DAY_SECONDS * 1000),
  };
  return { scheme, policy };
}

/** Refuses options that contradict each other, and fills in the defaults. `queue` is set in store mode alone. */
export function checkOptions<Request, Tx, Payload>(
  options: ReceiverOptions<Request, Tx, Payload>,
): { scheme: Scheme; maxBodyBytes: number; policy: LeasePolicy; queue: string | undefined } {
  checkOptionNames("The receiver's configuration", options, RECEIVER_OPTIONS);
  const { scheme, policy } = checkShared(options);
  // With `resolve`, no verifier is made until the first request.
  windowOf(options);
  requireOption(
    !options.resolve || (options.secret === undefined && options.keys === undefined),
    'Pass either `resolve` or `secret`/`keys`: with `resolve`, each tenant brings its own.',
  );
  requireOption(
    options.verifyToken === undefined || scheme.needsVerifyToken,
    `\`verifyToken\` does nothing with the ${scheme.name} scheme. Remove it, or check \`scheme\`.`,
  );
  checkInbox(options, scheme);
  const { maxBodyBytes = scheme.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES } = options;
  return {
    scheme,
    policy,
    maxBodyBytes: positive('maxBodyBytes', maxBodyBytes, 2 ** 30),
    queue: queueOf(options, scheme),
  };
}

function checkInbox<Request, Tx, Payload>(options: ReceiverOptions<Request, Tx, Payload>, scheme: Scheme): void {
  if (options.inbox === undefined) {
    const stray = INBOX_OPTIONS.find((name) => options[name] !== undefined);
    requireOption(!stray, `\`${stray}\` does nothing without \`inbox\`. Pass one, such as sqliteInbox(db).`);
    return;
  }
  requireOption(
    !options.resolve || options.source === undefined,
    "Return `source` from `resolve`, one for each tenant, so that no tenant's ids hide another's.",
  );
  requireOption(
    scheme.identity !== 'none' || options.dedupeKey !== undefined,
    `The ${scheme.name} scheme has no event id, so \`inbox\` needs \`dedupeKey\`, such as (webhook) => webhook.payload.id.`,
  );
}

function queueOf<Request, Tx, Payload>(
  options: ReceiverOptions<Request, Tx, Payload>,
  scheme: Scheme,
): string | undefined {
  const { mode = 'inline', inbox, resolve, source, queue } = options;
  requireOption(mode === 'inline' || mode === 'store', "`mode` must be 'inline' or 'store'.");
  if (mode === 'inline') {
    requireOption(queue === undefined, "`queue` does nothing without mode: 'store'.");
    return undefined;
  }
  requireOption(inbox !== undefined, "mode: 'store' needs `inbox`, to keep the events in.");
  requireOption(
    !scheme.needsReply,
    `The ${scheme.name} scheme needs the handler's own answer, which mode: 'store' cannot give. Remove \`mode\`.`,
  );
  return resolve || queue !== undefined ? checkName('queue', queue) : checkName('source', source);
}
