import { checkOptionNames, checkScheme, requireOption, type Scheme, standard } from '@hookseal/protocol';
import type { Inbox } from '../inbox/contract.js';
import type { LeasePolicy } from '../inbox/lease.js';
import type { VerifierOptions } from '../verify/create-verifier.js';
import { windowOf } from '../verify/window.js';
import type { DedupeKey } from './identity.js';
import type { OutcomeHooks } from './outcome.js';

/** One tenant's secrets. With an inbox, `source` is required and keeps its events apart from other tenants'. */
export type Tenant = Pick<VerifierOptions, 'secret' | 'keys'> & { source?: string };

export type ReceiverOptions<Request = unknown, Tx = undefined> = VerifierOptions &
  OutcomeHooks & {
    /** Finds the tenant of a request that is not yet verified, in place of `secret`. `undefined` is answered 401. */
    resolve?: (request: Request) => Tenant | null | undefined | Promise<Tenant | null | undefined>;
    /** Default: the scheme's own limit, or else 5 MiB. */
    maxBodyBytes?: number;
    /** Remembers events, so that a completed one never runs again. Needs `source`. */
    inbox?: Inbox<Tx>;
    /** A lasting name for this endpoint in the inbox, such as `'billing'`. */
    source?: string;
    /** What makes two requests the same event. Required when the scheme has no event id. */
    dedupeKey?: DedupeKey;
    /** How long an event stays blocked after its process dies. Default: 30. */
    leaseSeconds?: number;
    /** How long a handler's lease is renewed. Default: 600. */
    maxHandlerSeconds?: number;
    /** How long an event is remembered. Default: 31, which outlasts a 30-day window for resends. */
    retentionDays?: number;
  };

const DEFAULT_MAX_BODY_BYTES = 5 * 1024 * 1024;
const DAY_SECONDS = 86_400;
const SOURCE = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

const CALLBACKS = ['resolve', 'dedupeKey', 'onOutcome', 'onProblem'] as const;
const INBOX_OPTIONS = ['source', 'dedupeKey', 'leaseSeconds', 'maxHandlerSeconds', 'retentionDays'] as const;
const OTHER_OPTIONS = ['scheme', 'secret', 'keys', 'toleranceSeconds', 'now', 'maxBodyBytes', 'inbox'];
const OPTION_NAMES = [...new Set([...OTHER_OPTIONS, ...INBOX_OPTIONS, ...CALLBACKS])];

export function checkSource(source: unknown): string {
  requireOption(
    typeof source === 'string' && SOURCE.test(source) && source.trim() !== '',
    "An inbox needs `source`: a name for these events in 1 to 200 printable characters, such as 'billing'.",
  );
  return source;
}

/** Refuses options that contradict each other, and fills in the defaults. */
export function checkOptions<Request, Tx>(
  options: ReceiverOptions<Request, Tx>,
): { scheme: Scheme; maxBodyBytes: number; policy: LeasePolicy } {
  checkOptionNames("The receiver's configuration", options, OPTION_NAMES);
  const { scheme = standard, leaseSeconds = 30, maxHandlerSeconds = 600, retentionDays = 31 } = options;
  checkScheme(scheme);
  // With `resolve`, no verifier is made until the first request.
  windowOf(options);
  for (const name of CALLBACKS) {
    requireOption(
      options[name] === undefined || typeof options[name] === 'function',
      `\`${name}\` must be a function.`,
    );
  }
  requireOption(
    !options.resolve || (options.secret === undefined && options.keys === undefined),
    'Pass either `resolve` or `secret`/`keys`: with `resolve`, each tenant brings its own.',
  );
  checkInbox(options, scheme);
  const { maxBodyBytes = scheme.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES } = options;
  return {
    scheme,
    maxBodyBytes: positive('maxBodyBytes', maxBodyBytes, 2 ** 30),
    policy: {
      leaseMs: Math.ceil(positive('leaseSeconds', leaseSeconds, DAY_SECONDS) * 1000),
      maxHandlerMs: Math.ceil(positive('maxHandlerSeconds', maxHandlerSeconds, DAY_SECONDS) * 1000),
      retentionMs: Math.ceil(positive('retentionDays', retentionDays, 36_500) * DAY_SECONDS * 1000),
    },
  };
}

function checkInbox<Request, Tx>(options: ReceiverOptions<Request, Tx>, scheme: Scheme): void {
  if (options.inbox === undefined) {
    const stray = INBOX_OPTIONS.find((name) => options[name] !== undefined);
    requireOption(!stray, `\`${stray}\` does nothing without \`inbox\`. Pass one, such as sqliteInbox(db).`);
    return;
  }
  requireOption(
    typeof options.inbox?.claim === 'function',
    '`inbox` is not an inbox. Wrap the database: sqliteInbox(db).',
  );
  requireOption(
    !options.resolve || options.source === undefined,
    "Return `source` from `resolve`, one for each tenant, so that no tenant's ids hide another's.",
  );
  requireOption(
    scheme.identity !== 'none' || options.dedupeKey !== undefined,
    `The ${scheme.name} scheme has no event id, so \`inbox\` needs \`dedupeKey\`, such as (webhook) => webhook.payload.id.`,
  );
}

function positive(name: string, value: unknown, max: number): number {
  requireOption(
    typeof value === 'number' && value > 0 && value <= max,
    `\`${name}\` must be a number above 0 and at most ${max}.`,
  );
  return value;
}
