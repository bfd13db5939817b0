import { requireOption } from '@hookseal/protocol';
import type { Claim, ClaimResult, FullInbox, Setback } from '../contract.js';
import { LOCKED } from '../sql/refusals.js';
import { claimAdder, requestOf, storeAdder } from './additions.js';
import { changesIn, type Decision, VANISH } from './changes.js';
import { completer, completion } from './completions.js';
import { Connections, corePoolOf, type MysqlPool } from './connections.js';
import { openDatabase } from './database.js';
import { claimDue, readBody } from './due.js';
import { lineOf } from './lines.js';
import { long, NOW, NOW_US, short, whole } from './literals.js';
import { createPruner } from './pruning.js';
import { backlogs, count, get, list, listDead } from './records.js';
import { type Address, isNotRenewed, type Row } from './rows.js';
import { databaseOf, type MysqlInboxOptions, NEVER, PHASE } from './tables.js';
import { type MysqlTransaction, shareTransaction } from './transaction.js';

const NO = { result: false };
const AFRESH = `phase = ${PHASE.processing}, attempts = 0, expires_ms = ${NEVER}, error = NULL`;

const isOwned = (row: Row | undefined, { token }: Claim): row is Row => row?.token === token && row.state !== 'expired';
const isRunBy = (row: Row | undefined, claim: Claim): row is Row => isOwned(row, claim) && row.state !== 'completed';
const joining = (line: string) => `line = ${line}, place = ${line === 'NULL' ? line : NOW_US}, is_parked = 0`;
const rejoining = (row: Row, source: string) => joining(lineOf(row.queue ?? '', source, row.orderingKey));

/**
 * An inbox in your own MySQL or MariaDB database. It creates its tables on first use and prunes them as events arrive.
 *
 * @example
 * const inbox = mysqlInbox(mysql.createPool(process.env.DATABASE_URL));
 * app.post('/hooks', verifyWebhook({ secret, inbox, source: 'billing' }, async (webhook, { tx }) => {
 *   await tx.query('INSERT INTO payments (id) VALUES (?)', [webhook.id]);
 * }));
 */
export function mysqlInbox(pool: MysqlPool, options: MysqlInboxOptions = {}): FullInbox<MysqlTransaction> {
  const core = corePoolOf(pool);
  requireOption(
    core !== undefined,
    'mysqlInbox() takes a mysql2 pool, not a connection, a cluster or a URL: mysqlInbox(mysql.createPool(url)).',
  );
  const name = databaseOf(options) ?? core.config.connectionConfig.database;
  requireOption(
    !!name,
    "The pool names no database. Put one in its URL, or pass mysqlInbox(pool, { database: 'app' }).",
  );
  const connections = Connections.of(core);
  const db = openDatabase(connections, name);
  const { read, change } = changesIn(db);
  const [addClaim, addStored, completeQuickly] = [claimAdder(db), storeAdder(db), completer(db)];
  const pruneIfDue = createPruner(db);
  // Remembered so that the completion does not have to look the row up.
  const addresses = new WeakMap<Claim, Address>();

  async function claimNew(claim: Claim): Promise<ClaimResult | undefined> {
    const address = await addClaim(claim);
    if (address) addresses.set(claim, address);
    return address && { state: 'claimed', firstSeenMs: address.firstSeenMs, attempts: 1 };
  }

  async function claimKnown(row: Row | undefined, claim: Claim): Promise<Decision<ClaimResult> | undefined> {
    if (!row) return claimNew(claim).then((result) => result && { result });
    const { state, firstSeenMs, leaseLeftMs, answer } = row;
    const isResent = row.token === claim.token;
    if (state === 'completed') return { result: { state, answer } };
    if (!isResent && leaseLeftMs > 0) return { result: { state: 'processing', leaseLeftMs } };
    const attempts = row.attempts + (isResent ? 0 : 1);
    const expires = row.queue === undefined ? `${NOW} + ${whole(Math.max(claim.retentionMs, claim.leaseMs))}` : NEVER;
    const held = `phase = ${PHASE.processing}, token = ${short('token', claim.token)}, attempts = ${attempts},
      lease_until_ms = ${NOW} + ${whole(claim.leaseMs)}, expires_ms = ${expires}`;
    return {
      result: { state: 'claimed', firstSeenMs, attempts },
      changes: state === 'dead' ? `${held}, ${rejoining(row, claim.source)}` : held,
      onlyIf: isResent ? 'TRUE' : isNotRenewed(db),
    };
  }

  function releasing(row: Row, claim: Claim, setback: Setback | undefined): Decision<void> {
    const ends = row.queue !== undefined && setback !== undefined && setback.retryInMs === undefined;
    const changes = [`token = NULL, lease_until_ms = ${NOW} + ${whole(setback?.retryInMs ?? 0)}`];
    if (setback) changes.push(`error = ${long(setback.error)}`);
    if (ends) changes.push(`phase = ${PHASE.dead}, expires_ms = ${NOW} + ${whole(claim.retentionMs)}`);
    return { result: undefined, changes: changes.join(), ends };
  }

  return {
    async claim(claim) {
      const result = (await claimNew(claim)) ?? (await change(claim, (row) => claimKnown(row, claim), LOCKED));
      pruneIfDue();
      return result;
    },
    async renew(claim) {
      const row = await read(claim);
      if (!isRunBy(row, claim)) return isOwned(row, claim);
      const until = `${NOW} + ${whole(claim.leaseMs)}`;
      await db.write(`INSERT INTO ${db.renewals} (nonce, token, until_ms)
        VALUES (${row.nonce}, ${short('token', claim.token)}, ${until}) ON DUPLICATE KEY UPDATE until_ms = ${until}`);
      // A lease that had ended may have been taken in the meantime.
      return isOwned(await read(claim), claim);
    },
    async complete(claim, answer) {
      if (await completeQuickly(claim, addresses.get(claim), answer)) return true;
      const changes = completion(whole(claim.retentionMs), long(answer));
      return change(claim, (row) => (isOwned(row, claim) ? { result: true, changes } : NO));
    },
    release: (claim, setback) =>
      change(claim, (row) => (isRunBy(row, claim) ? releasing(row, claim, setback) : { result: undefined })),
    share: (claim, signal) => shareTransaction({ connections, db, read }, claim, addresses.get(claim), signal),

    async store(event) {
      const decide = async (row: Row | undefined): Promise<Decision<boolean> | undefined> => {
        if (!row) return (await addStored(event)) && { result: true };
        if (row.state === 'completed' || (row.queue !== undefined && row.state !== 'dead')) return NO;
        const { line, ...request } = requestOf(event);
        const columns = Object.entries(request).map(([column, value]) => `${column} = ${value}`);
        return { result: true, changes: `${AFRESH}, ${joining(line)}, ${columns}` };
      };
      const isStored = (await addStored(event)) !== undefined || (await change(event, decide));
      pruneIfDue();
      return isStored;
    },
    async claimDue(claim) {
      const won = await claimDue(db, claim);
      pruneIfDue();
      return won;
    },
    readBody: (event, start, length) => readBody(db, event, start, length),
    countAttempt: (claim) =>
      change(claim, (row) => (isRunBy(row, claim) ? { result: true, changes: `attempts = ${row.attempts + 1}` } : NO)),
    async forget(claim) {
      await change(claim, (row) => (isRunBy(row, claim) ? { result: true, changes: VANISH, ends: true } : NO));
    },
    listDead: (queue, limit, after) => listDead(db, queue, limit, after),
    revive: (event) =>
      change(event, (row) => {
        if (row?.state !== 'dead' || (event.queue ?? row.queue) !== row.queue) return NO;
        return { result: true, changes: `${AFRESH}, ${rejoining(row, event.source)}` };
      }),

    count: (filter, most) => count(db, filter, most),
    backlogs: (most) => backlogs(db, most),
    list: (filter, limit, cursor) => list(db, filter, limit, cursor),
    get: (event) => get(db, event),
    hasten: (event) =>
      change(event, async (row) => {
        if (row?.state !== 'waiting' || (await get(db, event))?.dueMs === undefined) return NO;
        return { result: true, changes: `lease_until_ms = LEAST(lease_until_ms, ${NOW})` };
      }),
    discard: (event) =>
      change(event, (row) => {
        if (!row || row.state === 'running' || row.state === 'completed') return NO;
        return { result: true, changes: VANISH, onlyIf: isNotRenewed(db), ends: true };
      }),
  };
}
