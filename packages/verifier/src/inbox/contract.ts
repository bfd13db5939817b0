/** Names one record. */
export interface EventKey {
  /** Whose events these are. */
  readonly source: string;
  /** What tells this event from the source's others. */
  readonly identity: string;
}

/** What an operator finds an event by. Each is at most 256 characters of well-formed text, with no NUL. */
export interface Labels {
  /** The event's id, where its format has one. */
  readonly id?: string | undefined;
  /** The event's type, where its format has one. */
  readonly type?: string | undefined;
}

/** One run's request to lease one event. The same object goes to every inbox call of that run. */
export interface Claim extends EventKey, Labels {
  /** Unique to this run. A write takes effect only while this token owns the event. */
  readonly token: string;
  /** How long the lease lasts. It is a duration, not a time, so that only the store's clock counts. */
  readonly leaseMs: number;
  /** How long the event is remembered. */
  readonly retentionMs: number;
  /** Set for a worker's run, which can wait longer than a request can. */
  readonly isPatient?: boolean;
}

/** The run now holds the event, or another run does, or the event is completed. */
export type ClaimResult =
  | { readonly state: 'claimed'; readonly firstSeenMs: number; readonly attempts: number }
  | { readonly state: 'processing'; readonly leaseLeftMs: number }
  | { readonly state: 'completed'; readonly answer?: string | undefined };

/** Why a run failed, and what follows. */
export interface Setback {
  /** The wait before the next run. Without one, a stored event is dead. */
  readonly retryInMs: number | undefined;
  /** Replaces the record's text of errors. Well-formed, with no NUL, and under 16,000 characters. */
  readonly error: string;
}

/** A transaction that the handler's writes share with the completion of its claim. */
export interface SharedTransaction<Tx> {
  /** What the handler receives as `tx`. */
  readonly tx: Tx;
  /** Ends the sharing. Resolves to whether the claim was completed in it; false if the handler wrote nothing. */
  commit(): Promise<boolean>;
  /** Ends the sharing and discards whatever is not yet committed. */
  rollback(): Promise<void>;
}

/**
 * What every store does: it lets one run at a time have an event, until one completes it. Each call is one atomic step;
 * timing and policy live in `Lease` and the worker.
 *
 *     absent or expired ── claim ──▶ processing ── complete ──▶ completed
 *                                      │     ▲
 *                release, or lease end ▼     │ claim
 *                                     claimable
 *
 * A store forgets an event `retentionMs` after its last claim or its completion, and frees the space by itself.
 */
export interface Deduplicator<Tx = undefined> {
  /**
   * Counts an attempt. Idempotent by token: a claim that a driver resends finds itself the owner, and counts none. A stored
   * event that is due, dead or behind another can be claimed too.
   */
  claim(claim: Claim): Promise<ClaimResult>;
  /** False when the token no longer owns the event. */
  renew(claim: Claim): Promise<boolean>;
  /**
   * Durable once it resolves, and idempotent by token. False when the token no longer owns the event. `answer` is JSON
   * text that later claims get back. A second call can add it to an event that a shared transaction has completed.
   */
  complete(claim: Claim, answer?: string): Promise<boolean>;
  /** Does nothing unless the token owns the event and has not completed it. With no setback it is due at once. */
  release(claim: Claim, setback?: Setback): Promise<void>;
  /** SQL stores only. Called when the handler first reads `tx`; `signal` aborts when the lease is lost. */
  share?(claim: Claim, signal: AbortSignal): SharedTransaction<Tx>;
}

/** A verified event, kept for a worker. */
export interface StoredEvent extends EventKey, Labels {
  /** Which workers run it. Several sources can share a queue. */
  readonly queue: string;
  /**
   * Printable ASCII, up to 210 characters. Events of one queue and source that share it form a line: they run one at a
   * time, in order.
   */
  readonly orderingKey?: string | undefined;
  /** What was verified, apart from the body: JSON text with no NUL in it. */
  readonly meta: string;
  /** The bytes that were verified. */
  readonly body: Uint8Array;
}

/** A worker's request for events that are due. Each one that it gets is then held by a `Claim` with this token. */
export interface DueClaim extends Pick<Claim, 'token' | 'leaseMs' | 'retentionMs'> {
  /** The queue to take events from. */
  readonly queue: string;
  /** The most events to take. */
  readonly limit: number;
  /** A store that has `readBody` leaves out any body that is larger than this. */
  readonly mostBodyBytes?: number | undefined;
}

/** A stored event that a worker has leased. */
export interface DueEvent extends EventKey, Pick<StoredEvent, 'meta' | 'body'> {
  /** When the inbox first saw the event. */
  readonly firstSeenMs: number;
  /** How many runs have begun. This run is included, unless `wasInterrupted` is set or the body is left out. */
  readonly attempts: number;
  /** The size of a body that is left out. `body` is then empty. */
  readonly unreadBytes?: number | undefined;
  /** Its last lease ran out with no release, as when a worker is killed. */
  readonly wasInterrupted: boolean;
  /** The `error` of its last failed run. */
  readonly error?: string | undefined;
}

/** A stored event that ran out of attempts. */
export interface DeadRecord extends EventKey, Pick<DueEvent, 'meta' | 'firstSeenMs' | 'attempts'> {
  /** When its last run failed. */
  readonly diedMs: number;
  /** The `error` of its last failed run. */
  readonly error: string;
}

/**
 * What a store adds for store mode. A stored event is an ordinary record that also holds its request, and its lease's end
 * is the time when it is due. It never expires until it is completed, which drops the request, or dead.
 *
 *     store ──▶ claimable ── claimDue ──▶ processing ── release with no retry ──▶ dead ── revive, store ──▶ claimable
 *
 * Of a line, only the first event is ever due. It holds the line through its retries, and frees it by leaving: completed,
 * dead, forgotten or discarded. An event joins the end of its line when it is stored or revived.
 */
export interface InboxQueue {
  /**
   * Durable once it resolves. False, changing nothing, if the event is completed or already stored. A dead event starts
   * afresh. One that a receiver is running keeps its lease, and is due if that run fails.
   */
  store(event: StoredEvent): Promise<boolean>;
  /**
   * Leases up to `limit` stored events that are due, roughly the longest due first. An empty result means that no event
   * is due.
   */
  claimDue(claim: DueClaim): Promise<DueEvent[]>;
  /** For a store across a network: `length` bytes of a stored body, all within it. Undefined if there is no such body. */
  readBody?(event: EventKey, start: number, length: number): Promise<Uint8Array | undefined>;
  /** Counts the attempt that `claimDue` left out. False when the token no longer owns it. */
  countAttempt(claim: Claim): Promise<boolean>;
  /** Removes an event that the token owns and has not completed, so that a later copy is new. */
  forget(claim: Claim): Promise<void>;
  /**
   * Lists dead events in a stable order that the store chooses. It starts after the event `after`, which need not still
   * exist.
   */
  listDead(queue: string, limit: number, after?: EventKey): Promise<DeadRecord[]>;
  /** Starts a dead event afresh, with no attempts. False if there is no such event, or it is not of the `queue` given. */
  revive(event: EventKey & { readonly queue?: string | undefined }): Promise<boolean>;
}

/**
 * - `running`: it has a lease that has not ended.
 * - `waiting`: it is stored, and waits for a worker, for its retry or for its line.
 * - `failed`: it is not stored, and its last run did not complete it. Only its sender can bring it back.
 */
export const RECORD_STATES = ['waiting', 'running', 'failed', 'dead', 'completed'] as const;
export type RecordState = (typeof RECORD_STATES)[number];

/** Every field that is set must match. Expired records never do. */
export interface RecordFilter extends Labels {
  /** Whose events to find. */
  readonly source?: string | undefined;
  /** The queue that a stored event waits in. */
  readonly queue?: string | undefined;
  /** The state that the event is in now. */
  readonly state?: RecordState | undefined;
  /** First seen at or after this time. */
  readonly sinceMs?: number | undefined;
  /** First seen before this time. */
  readonly untilMs?: number | undefined;
}

/** What a store knows of one event. */
export interface InboxRecord extends EventKey, Labels {
  /** The state that the event is in now. */
  readonly state: RecordState;
  /** Set until a stored event completes. */
  readonly queue?: string | undefined;
  /** Names the line that a stored event waits in. */
  readonly orderingKey?: string | undefined;
  /** How many runs have begun. */
  readonly attempts: number;
  /** A store may not know it for a record that an earlier format completed. */
  readonly firstSeenMs: number | undefined;
  /** For a waiting event, when it is due. Undefined behind another in its line. */
  readonly dueMs?: number | undefined;
  /** The `error` of its last failed run. */
  readonly error?: string | undefined;
}

/** The stored events of one queue. */
export interface Backlog {
  /** The queue's name. */
  readonly queue: string;
  /** How many events wait. */
  readonly waiting: number;
  /** How many events are dead. */
  readonly dead: number;
  /** How long the event that has been due longest has waited. 0 if none is due. */
  readonly oldestDueMs: number;
}

/**
 * What a store adds so that an operator can see and repair its events. Each call does bounded work, however many
 * records there are.
 */
export interface InboxRecords {
  /** Each count may stop at `most`, or where the store has looked for long enough. `isCapped` then says so. */
  count(
    filter: Pick<RecordFilter, 'source' | 'queue'>,
    most: number,
  ): Promise<{ counts: Record<RecordState, number>; isCapped: boolean }>;
  /** The backlog of each queue that has stored events. It is called often, so it never reads completed records. */
  backlogs(most: number): Promise<Backlog[]>;
  /** The latest first, if the store can sort. A page may be short or empty; only a missing `next` means the end. */
  list(
    filter: RecordFilter,
    limit: number,
    cursor?: string,
  ): Promise<{ records: InboxRecord[]; next?: string | undefined }>;
  /** With its request, if it is stored. */
  get(event: EventKey): Promise<(InboxRecord & Partial<Pick<StoredEvent, 'meta' | 'body'>>) | undefined>;
  /** Makes a waiting event due now. False if there is no such event, or it is behind another in its line. */
  hasten(event: EventKey): Promise<boolean>;
  /** Removes an event that is waiting, failed or dead. False for any other. */
  discard(event: EventKey): Promise<boolean>;
}

/**
 * A store. Only deduplication is required. A store that has any method of `InboxQueue` or of `InboxRecords` must have
 * all of that interface.
 */
export type Inbox<Tx = undefined> = Deduplicator<Tx> & Partial<InboxQueue> & Partial<InboxRecords>;
/** What the built-in stores are. */
export type FullInbox<Tx = undefined> = Deduplicator<Tx> & InboxQueue & InboxRecords;
