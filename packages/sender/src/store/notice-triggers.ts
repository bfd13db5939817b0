import { NOTICE_PREFIX, NOTICE_TYPES, type NoticeType } from '../model/notice.js';

/** Each trigger records a fact for a notice in the commit that makes it true, whichever code or process commits. */
function triggersOf(in_: string) {
  const record = `insert into ${in_}hookseal_facts (type, tenant, endpoint, reason, event_id)`;
  const ofEndpoint = (type: NoticeType, reason = "''") =>
    `${record} select '${type}', new.tenant, new.seq, ${reason}, null from ${in_}hookseal_notifying`;
  // An endpoint that has failed only test events is not reported. Health is saved before outcomes are, so the deliveries
  // that failed are still queued.
  const isOnlyTested = `(select min((select is_test from ${in_}hookseal_events where seq = q.event))
    from (select event from ${in_}hookseal_queue where endpoint = new.seq order by due_at, event limit 50) as q)`;
  const isFailing = `new.failures >= (select failures from ${in_}hookseal_notifying) and coalesce(${isOnlyTested}, 0) = 0`;
  return [
    {
      name: 'hookseal_note_dead',
      on: `insert on ${in_}hookseal_finished`,
      when: `new.status = 'dead'`,
      body: `${record} select '${NOTICE_TYPES.deadLettered}', new.tenant, new.endpoint, coalesce(new.reason, ''), ev.id
        from ${in_}hookseal_notifying, ${in_}hookseal_events as ev
        where ev.seq = new.event and ev.is_test = 0 and lower(ev.type) not like '${NOTICE_PREFIX}%';`,
    },
    {
      name: 'hookseal_note_failing',
      on: `update of failures on ${in_}hookseal_endpoints`,
      when: `(new.failures > old.failures or new.outage > old.outage) and new.failures > 0
        and new.outage <> coalesce(old.noticed_outage, -1)`,
      body: `${ofEndpoint(NOTICE_TYPES.failing)} where ${isFailing};
        update ${in_}hookseal_endpoints set noticed_outage = new.outage where seq = new.seq and ${isFailing};`,
    },
    {
      name: 'hookseal_note_recovered',
      on: `update of outage on ${in_}hookseal_endpoints`,
      when: 'old.outage = old.noticed_outage and new.outage > old.outage',
      body: `${ofEndpoint(NOTICE_TYPES.recovered)};`,
    },
    {
      name: 'hookseal_note_disabled',
      on: `update of status on ${in_}hookseal_endpoints`,
      when: `new.status = 'disabled' and old.status <> 'disabled'`,
      body: `${ofEndpoint(NOTICE_TYPES.disabled, "coalesce(new.disabled_reason, '')")};`,
    },
  ];
}

/** On SQLite a trigger slows every write to its table, so these exist only while notices are on. */
export const SQLITE_TRIGGERS = {
  create: triggersOf('').map(
    ({ name, on, when, body }) => `create trigger if not exists ${name} after ${on} when ${when} begin ${body} end`,
  ),
  drop: triggersOf('').map(({ name }) => `drop trigger if exists ${name}`),
};

/** PostgreSQL's are always there: making one locks its table, and takes rights that a running sender need not have. */
export const postgresTriggers = (in_: string) =>
  triggersOf(in_).flatMap(({ name, on, when, body }) => [
    `create function ${in_}${name}() returns trigger language plpgsql set enable_seqscan = off set jit = off
      as $$ begin ${body} return null; end $$`,
    `create trigger ${name} after ${on} for each row when (${when}) execute function ${in_}${name}()`,
  ]);
