SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA hookseal;
CREATE FUNCTION hookseal.hookseal_enqueue_db4978ab(ids text[], tenants text[], types text[], lines text[], keys text[], fingerprints text[], content_types text[], times bigint[], starts integer[], sizes integer[], route_tenants text[], route_types text[], route_filters text[], bodies bytea, may_exist boolean, own_commit boolean) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
declare targets jsonb; earlier json; differs boolean; vanished boolean; failure text[];
    begin
      begin
        if own_commit then perform set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'; end if;
        if own_commit and may_exist then perform set_config('lock_timeout', '25', true); end if;
        select jsonb_object_agg(route.type || ' ' || route.tenant, array(
          select distinct endpoint from unnest(route.filters::text[]) as filter, lateral (
            select endpoint from "hookseal".hookseal_subscriptions
            where tenant = route.tenant and pattern = filter offset 0) as subscribed))
        into targets from unnest(route_tenants, route_types, route_filters) as route (tenant, type, filters);
        if not may_exist then 
  with stored as (
    insert into "hookseal".hookseal_events
      (id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, created_at, body)
    select id, tenant, type, line, key, fingerprint, content_type, at, substring(bodies from start for size)
    from unnest(ids, tenants, types, lines, keys, fingerprints, content_types, times, starts, sizes)
      as given (id, tenant, type, line, key, fingerprint, content_type, at, start, size)
    
    returning seq, tenant, type, ordering_key, created_at
  ), fanned as (
    select *, jsonb_array_elements(targets -> (type || ' ' || tenant))::bigint as endpoint from stored
  ), listed as (
    insert into "hookseal".hookseal_deliveries (event, endpoint, tenant, status, next_attempt_at)
    select seq, endpoint, tenant, 'pending', created_at from fanned
  )
  insert into "hookseal".hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
  select endpoint, created_at, seq, ordering_key, 0, 0, created_at from fanned;
        else 
  with stored as (
    insert into "hookseal".hookseal_events
      (id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, created_at, body)
    select id, tenant, type, line, key, fingerprint, content_type, at, substring(bodies from start for size)
    from unnest(ids, tenants, types, lines, keys, fingerprints, content_types, times, starts, sizes)
      as given (id, tenant, type, line, key, fingerprint, content_type, at, start, size)
    on conflict do nothing
    returning seq, tenant, type, ordering_key, created_at
  ), fanned as (
    select *, jsonb_array_elements(targets -> (type || ' ' || tenant))::bigint as endpoint from stored
  ), listed as (
    insert into "hookseal".hookseal_deliveries (event, endpoint, tenant, status, next_attempt_at)
    select seq, endpoint, tenant, 'pending', created_at from fanned
  )
  insert into "hookseal".hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
  select endpoint, created_at, seq, ordering_key, 0, 0, created_at from fanned;
          -- A statement of its own, whose snapshot has the rows that the insert waited for.
          select json_agg(json_build_array(place, holder.id, holder.fingerprint)),
            bool_or(holder.fingerprint <> given.fingerprint), bool_or(holder.id is null)
          into earlier, differs, vanished
          from unnest(ids, tenants, keys, fingerprints) with ordinality as given (id, tenant, key, fingerprint, place)
          left join lateral (
            select id, fingerprint from "hookseal".hookseal_events
            where tenant = given.tenant and idempotency_key between given.key and given.key
            order by idempotency_key limit 1) as holder on true
          where given.key is not null and holder.id is distinct from given.id;
          if vanished then raise serialization_failure using message = 'retention removed an earlier event'; end if;
          if differs then raise 'an idempotency key has other content'; end if;
        end if;
      exception when others then
        if vanished or differs is not true then failure := array[sqlstate, sqlerrm]; end if;
      end;
      return json_build_object('targets', targets, 'earlier', earlier, 'failure', failure);
    end$$;
CREATE FUNCTION hookseal.hookseal_lanes_dcd5d3a6(wanted bigint[], default_cap integer, now_ms bigint) RETURNS TABLE(endpoint bigint, tenant text, host text, status text, version bigint, failures bigint, "failingSince" bigint, "openUntil" bigint, "maxConcurrency" integer, due bigint)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
begin return query
        select seq, tenant, host, status, version, failures, failing_since, open_until,
          coalesce(max_concurrency, default_cap),
          (select count(*) from (select from "hookseal".hookseal_pending where endpoint = e.seq and due_at <= now_ms order by due_at, event limit coalesce(e.max_concurrency, default_cap) + 1) as due)
        from unnest(wanted) as lane, lateral (select * from "hookseal".hookseal_endpoints where seq between lane and lane order by seq limit 1) as e;
      end$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE hookseal.hookseal_leases (
    endpoint bigint NOT NULL,
    event bigint NOT NULL,
    due_at bigint NOT NULL,
    ordering_key text,
    attempts integer NOT NULL,
    tries integer NOT NULL,
    queued_at bigint NOT NULL,
    token bigint NOT NULL,
    expires_at bigint NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
CREATE FUNCTION hookseal.hookseal_lease_15d08a87(lanes bigint[], counts integer[], now_ms bigint, new_token bigint, lease_ms bigint) RETURNS SETOF hookseal.hookseal_leases
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
declare ends_at bigint := (extract(epoch from clock_timestamp()) * 1000)::bigint + lease_ms;
      begin return query
        with due as materialized (
          select place, ordering_key is not null and (
            event > (
  select event from "hookseal".hookseal_pending
  where endpoint = p.endpoint and ordering_key = p.ordering_key order by event limit 1) or exists (
              select from "hookseal".hookseal_leases where endpoint = p.endpoint and ordering_key = p.ordering_key offset 0)
          ) as waits
          from unnest(lanes, counts) as granted (lane, count),
            lateral (select ctid as place, endpoint, event, ordering_key from "hookseal".hookseal_pending where endpoint = lane and due_at <= now_ms order by due_at, event limit granted.count) as p
        ), parked as (
          update "hookseal".hookseal_pending set due_at = 9000000000000000 where ctid = any (array(select place from due where waits))
        ), taken as (
          delete from "hookseal".hookseal_pending where ctid = any (array(select place from due where not waits)) returning *
        )
        insert into "hookseal".hookseal_leases
          (endpoint, event, due_at, ordering_key, attempts, tries, queued_at, token, expires_at)
        select endpoint, event, due_at, ordering_key, attempts, tries, queued_at, new_token, ends_at from taken
        returning *;
      end$$;
CREATE FUNCTION hookseal.hookseal_loads_a5b25489() RETURNS TABLE(endpoint bigint, tenant text, host text, failures bigint, "inFlight" bigint)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
begin return query
        select seq, tenant, host, failures, held
        from (select endpoint, count(*) as held from "hookseal".hookseal_leases group by endpoint) as busy,
          lateral (select * from "hookseal".hookseal_endpoints where seq between busy.endpoint and busy.endpoint order by seq limit 1) as e;
      end$$;
CREATE FUNCTION hookseal.hookseal_messages_dea8fb18(lanes bigint[], held_token bigint) RETURNS TABLE(event bigint, id text, type text, "contentType" text, body bytea)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
begin return query
        select seq, id, type, content_type, body
        from (select distinct event from "hookseal".hookseal_leases where endpoint = any (lanes) and token = held_token) as held,
          lateral (select * from "hookseal".hookseal_events where seq between held.event and held.event order by seq limit 1) as e;
      end$$;
CREATE FUNCTION hookseal.hookseal_settle_666d94a2(all_token bigint[], all_next_status text[], all_next_reason text[], all_next_due_at bigint[], all_in_doubt integer[], all_event bigint[], all_endpoint bigint[], all_number integer[], all_started_at bigint[], all_duration_ms integer[], all_status integer[], all_error_code text[], all_error_message text[], all_excerpt text[], all_remote_address text[], all_tls_version text[], all_certificate_sha256 text[], now_ms bigint) RETURNS SETOF bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET enable_sort TO 'off'
    SET enable_incremental_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
#variable_conflict use_column
declare line_endpoints bigint[]; line_keys text[]; lost bigint[];
    begin
      with matched as materialized (
        select given.*, lease.* from unnest(all_token,all_next_status,all_next_reason,all_next_due_at,all_in_doubt,all_event,all_endpoint,all_number,all_started_at,all_duration_ms,all_status,all_error_code,all_error_message,all_excerpt,all_remote_address,all_tls_version,all_certificate_sha256) with ordinality as given (token,next_status,next_reason,next_due_at,in_doubt,event,endpoint,number,started_at,duration_ms,status,error_code,error_message,excerpt,remote_address,tls_version,certificate_sha256, place) left join lateral (
          select ctid as address, ordering_key, attempts, tries, queued_at from "hookseal".hookseal_leases
          where endpoint = given.endpoint and event = given.event and token = given.token for update) as lease on true
      ), kept as (
        select *, (number is not null)::integer as charged from matched where address is not null
      ), ended as (
        delete from "hookseal".hookseal_leases where ctid = any (array(select address from kept))
      ), logged as (
        insert into "hookseal".hookseal_attempts (event,endpoint,number,started_at,duration_ms,status,error_code,error_message,excerpt,remote_address,tls_version,certificate_sha256) select event,endpoint,number,started_at,duration_ms,status,error_code,error_message,excerpt,remote_address,tls_version,certificate_sha256 from kept where charged = 1
      ), updated as (
        insert into "hookseal".hookseal_deliveries as d
          (event, endpoint, tenant, status, reason, attempts, next_attempt_at, finished_at)
        select event, endpoint, '', next_status, next_reason, attempts + charged, next_due_at,
          case when next_status <> 'pending' then now_ms end
        from kept
        on conflict (event, endpoint) do update set
          attempts = excluded.attempts,
          status = case when d.owed = 0 then excluded.status else 'pending' end,
          reason = case when d.owed = 0 or excluded.status = 'pending' then excluded.reason end,
          next_attempt_at = coalesce(excluded.next_attempt_at, case when d.owed > 0 then now_ms end),
          finished_at = case when d.owed = 0 then excluded.finished_at end,
          owed = case when d.owed = 0 or excluded.status = 'pending' then d.owed else d.owed - 1 end
        returning event, endpoint, status
      ), queued as (
        insert into "hookseal".hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
        select endpoint, coalesce(next_due_at, now_ms), event, ordering_key, attempts + charged,
          case when next_status = 'pending' then tries + charged else 0 end,
          case when next_status = 'pending' then queued_at else now_ms end
        from kept
        where next_status = 'pending' or (event, endpoint) in (select event, endpoint from updated where status = 'pending')
      )
      select
        array_agg(endpoint) filter (where ordering_key is not null),
        array_agg(ordering_key) filter (where ordering_key is not null),
        array_agg(place) filter (where address is null and not (in_doubt = 1 and exists (
          select from "hookseal".hookseal_attempts
          where (event, endpoint, number, started_at) = (matched.event, matched.endpoint, matched.number, matched.started_at)
          offset 0)))
      into line_endpoints, line_keys, lost from matched;
      if line_keys is not null then
        update "hookseal".hookseal_pending set due_at = queued_at where ctid = any (array(
          select head.ctid from unnest(line_endpoints, line_keys) as line (endpoint, ordering_key),
            lateral (
  select ctid, due_at from "hookseal".hookseal_pending
  where endpoint = line.endpoint and ordering_key = line.ordering_key order by event limit 1) as head
          where head.due_at = 9000000000000000));
      end if;
      return query select unnest(lost);
    end$$;
CREATE TABLE hookseal.hookseal_activity (
    tenant text NOT NULL,
    minute bigint NOT NULL,
    succeeded bigint NOT NULL,
    failed bigint NOT NULL,
    total_ms bigint NOT NULL,
    max_ms bigint NOT NULL,
    backlog bigint NOT NULL
);
CREATE TABLE hookseal.hookseal_attempts (
    event bigint NOT NULL,
    endpoint bigint NOT NULL,
    number integer NOT NULL,
    started_at bigint NOT NULL,
    duration_ms integer NOT NULL,
    status integer,
    error_code text,
    error_message text,
    excerpt text,
    remote_address text,
    tls_version text,
    certificate_sha256 text
);
CREATE TABLE hookseal.hookseal_deliveries (
    event bigint NOT NULL,
    endpoint bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    reason text,
    attempts integer DEFAULT 0 NOT NULL,
    owed integer DEFAULT 0 NOT NULL,
    replay bigint,
    next_attempt_at bigint,
    finished_at bigint
);
CREATE TABLE hookseal.hookseal_endpoints (
    seq bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    url text NOT NULL,
    host text NOT NULL,
    allowlist text NOT NULL,
    profile text,
    headers text,
    description text NOT NULL,
    events text NOT NULL,
    status text NOT NULL,
    disabled_reason text,
    scheme text NOT NULL,
    retry text,
    rate_limit text,
    max_concurrency integer,
    missed_after bigint,
    missed_since bigint,
    missed_until bigint,
    version bigint DEFAULT 1 NOT NULL,
    failures bigint DEFAULT 0 NOT NULL,
    failing_since bigint,
    open_until bigint,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);
ALTER TABLE hookseal.hookseal_endpoints ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME hookseal.hookseal_endpoints_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE hookseal.hookseal_events (
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    ordering_key text,
    idempotency_key text COLLATE pg_catalog."C",
    fingerprint text,
    content_type text,
    is_test integer DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL,
    body bytea NOT NULL
);
ALTER TABLE hookseal.hookseal_events ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME hookseal.hookseal_events_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE hookseal.hookseal_keys (
    id text NOT NULL,
    endpoint bigint NOT NULL,
    state text NOT NULL,
    algorithm text NOT NULL,
    secret text,
    public_key text,
    created_at bigint NOT NULL,
    activated_at bigint,
    retire_at bigint
);
CREATE TABLE hookseal.hookseal_limits (
    name text NOT NULL,
    permits text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE hookseal.hookseal_migrations (
    version integer NOT NULL
);
CREATE TABLE hookseal.hookseal_pending (
    endpoint bigint NOT NULL,
    due_at bigint NOT NULL,
    event bigint NOT NULL,
    ordering_key text COLLATE pg_catalog."C",
    attempts integer NOT NULL,
    tries integer NOT NULL,
    queued_at bigint NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
CREATE TABLE hookseal.hookseal_replays (
    seq bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    total bigint NOT NULL,
    created_at bigint NOT NULL,
    last_due_at bigint NOT NULL
);
ALTER TABLE hookseal.hookseal_replays ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME hookseal.hookseal_replays_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE hookseal.hookseal_subscriptions (
    tenant text NOT NULL,
    pattern text NOT NULL,
    endpoint bigint NOT NULL
);
CREATE TABLE public.hookseal_inbox (
    source text NOT NULL COLLATE pg_catalog."C",
    identity text NOT NULL COLLATE pg_catalog."C",
    state text DEFAULT 'processing'::text NOT NULL,
    token text,
    first_seen_ms bigint NOT NULL,
    lease_until_ms bigint NOT NULL,
    expires_ms bigint,
    queue text,
    meta text,
    body bytea,
    attempts integer DEFAULT 0 NOT NULL,
    error text,
    died_ms bigint
);
CREATE TABLE public.hookseal_inbox_renewals (
    source text NOT NULL COLLATE pg_catalog."C",
    identity text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL,
    until_ms bigint NOT NULL
);
CREATE TABLE public.hookseal_server_api_keys (
    seq bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    name text NOT NULL,
    scopes text NOT NULL,
    token_hash text NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint
);
CREATE SEQUENCE public.hookseal_server_api_keys_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.hookseal_server_api_keys_seq_seq OWNED BY public.hookseal_server_api_keys.seq;
CREATE TABLE public.hookseal_server_audit (
    seq bigint NOT NULL,
    id text NOT NULL,
    at bigint NOT NULL,
    tenant text,
    actor text NOT NULL,
    action text NOT NULL,
    target text NOT NULL
);
CREATE SEQUENCE public.hookseal_server_audit_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.hookseal_server_audit_seq_seq OWNED BY public.hookseal_server_audit.seq;
CREATE TABLE public.hookseal_server_event_types (
    folded text NOT NULL,
    type text NOT NULL,
    description text NOT NULL,
    schema text
);
CREATE TABLE public.hookseal_server_portal_links (
    id text NOT NULL,
    tenant text NOT NULL,
    label text,
    scopes text NOT NULL,
    token_hash text NOT NULL,
    api_key_id text,
    expires_at bigint NOT NULL
);
CREATE TABLE public.hookseal_server_version (
    version integer
);
ALTER TABLE ONLY public.hookseal_server_api_keys ALTER COLUMN seq SET DEFAULT nextval('public.hookseal_server_api_keys_seq_seq'::regclass);
ALTER TABLE ONLY public.hookseal_server_audit ALTER COLUMN seq SET DEFAULT nextval('public.hookseal_server_audit_seq_seq'::regclass);
INSERT INTO hookseal.hookseal_attempts (event, endpoint, number, started_at, duration_ms, status, error_code, error_message, excerpt, remote_address, tls_version, certificate_sha256) VALUES (5, 1, 1, 1798802623371, 3, 200, NULL, NULL, NULL, '127.0.0.1', NULL, NULL);
INSERT INTO hookseal.hookseal_attempts (event, endpoint, number, started_at, duration_ms, status, error_code, error_message, excerpt, remote_address, tls_version, certificate_sha256) VALUES (6, 1, 1, 1798802623380, 1, 400, NULL, NULL, NULL, '127.0.0.1', NULL, NULL);
INSERT INTO hookseal.hookseal_attempts (event, endpoint, number, started_at, duration_ms, status, error_code, error_message, excerpt, remote_address, tls_version, certificate_sha256) VALUES (7, 1, 1, 1798802623385, 1, 500, NULL, NULL, NULL, '127.0.0.1', NULL, NULL);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (1, 2, 'acme', 'pending', NULL, 0, 0, NULL, 1798802623310, NULL);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (2, 3, 'acme', 'dead', 'endpoint_disabled', 0, 0, NULL, NULL, 1798802623326);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (4, 4, 'acme', 'cancelled', 'endpoint_deleted', 0, 0, NULL, NULL, 1798802623338);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (8, 1, 'acme', 'pending', NULL, 0, 0, NULL, 1798802623343, NULL);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (9, 1, 'acme', 'pending', NULL, 0, 0, NULL, 1798802623344, NULL);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (10, 1, 'acme', 'pending', NULL, 0, 0, NULL, 1798802623344, NULL);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (5, 1, 'acme', 'succeeded', NULL, 1, 0, NULL, NULL, 1798802623374);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (6, 1, 'acme', 'dead', 'rejected', 1, 0, NULL, NULL, 1798802623382);
INSERT INTO hookseal.hookseal_deliveries (event, endpoint, tenant, status, reason, attempts, owed, replay, next_attempt_at, finished_at) VALUES (7, 1, 'acme', 'pending', NULL, 1, 0, NULL, 1798803216514, NULL);
INSERT INTO hookseal.hookseal_endpoints (seq, id, tenant, url, host, allowlist, profile, headers, description, events, status, disabled_reason, scheme, retry, rate_limit, max_concurrency, missed_after, missed_since, missed_until, version, failures, failing_since, open_until, created_at, updated_at) OVERRIDING SYSTEM VALUE VALUES (2, 'ep_01a2d0fdcb477cc141c1951c9b5e8fa1', 'acme', 'http://sink.invalid/paused', '127.0.0.1', '[]', NULL, NULL, '', '["invoice.*"]', 'paused', NULL, 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, NULL, NULL, 1798802623303, 1798802623308);
INSERT INTO hookseal.hookseal_endpoints (seq, id, tenant, url, host, allowlist, profile, headers, description, events, status, disabled_reason, scheme, retry, rate_limit, max_concurrency, missed_after, missed_since, missed_until, version, failures, failing_since, open_until, created_at, updated_at) OVERRIDING SYSTEM VALUE VALUES (3, 'ep_01a2d0fdcb56daa38203ec421013b60a', 'acme', 'http://sink.invalid/disabled', '127.0.0.1', '[]', NULL, NULL, '', '["refund.*"]', 'disabled', 'manual', 'standard', NULL, NULL, NULL, 2, 1798802623323, NULL, 2, 0, NULL, NULL, 1798802623318, 1798802623323);
INSERT INTO hookseal.hookseal_endpoints (seq, id, tenant, url, host, allowlist, profile, headers, description, events, status, disabled_reason, scheme, retry, rate_limit, max_concurrency, missed_after, missed_since, missed_until, version, failures, failing_since, open_until, created_at, updated_at) OVERRIDING SYSTEM VALUE VALUES (4, 'ep_01a2d0fdcb629a2231be521f96f6b0a1', 'acme', 'http://sink.invalid/deleted', '127.0.0.1', '[]', NULL, NULL, '', '["user.*"]', 'deleted', NULL, 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, NULL, NULL, 1798802623330, 1798802623334);
INSERT INTO hookseal.hookseal_endpoints (seq, id, tenant, url, host, allowlist, profile, headers, description, events, status, disabled_reason, scheme, retry, rate_limit, max_concurrency, missed_after, missed_since, missed_until, version, failures, failing_since, open_until, created_at, updated_at) OVERRIDING SYSTEM VALUE VALUES (1, 'ep_01a2d0fdcb3302287a408ea5b10162c2', 'acme', 'http://sink.invalid/active', '127.0.0.1', '[]', NULL, 'v1.344a05dc.1wxHuYN5tRr9eWZe.CzXTxQ9YPQ9vz8rxwKNVh2BqaY7vdZEy-TFmvkvtk60.EFXYQ-_YK7b5jlvQRWHjPg', '', '["order.*"]', 'active', NULL, 'standard', '{"delaysSeconds":[600,600],"clientErrorsAreFinal":true}', '{"limit":100,"windowSeconds":60}', 1, NULL, NULL, NULL, 3, 2, 1798802623381, NULL, 1798802623283, 1798802623301);
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (1, 'msg_01a2d0fdcb4eed7e95532c304397007a', 'acme', 'invoice.issued', NULL, NULL, NULL, 'application/pdf', 0, 1798802623310, '\x00ff0d0a');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (2, 'msg_01a2d0fdcb595be312d6de18293955c9', 'acme', 'refund.issued', NULL, NULL, NULL, NULL, 0, 1798802623321, '\x7b2274797065223a22726566756e642e697373756564222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3332315a222c2264617461223a7b226e616d65223a2277697468647261776e222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (3, 'msg_01a2d0fdcb614d6b5629d45800b71dbc', 'acme', 'refund.issued', NULL, NULL, NULL, NULL, 0, 1798802623329, '\x7b2274797065223a22726566756e642e697373756564222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3332395a222c2264617461223a7b226e616d65223a226d6973736564222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (4, 'msg_01a2d0fdcb6591b66227d1ca766fe59f', 'acme', 'user.created', NULL, NULL, NULL, NULL, 0, 1798802623333, '\x7b2274797065223a22757365722e63726561746564222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3333335a222c2264617461223a7b226e616d65223a2263616e63656c6c6564222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (5, 'msg_01a2d0fdcb6c563cf02cfbf2fbb85387', 'acme', 'order.paid', NULL, 'order-1', 'LMLBq_DbIJ92vt0i1DvYLo2bdlS4KHqn5ZgzxrYr7Y4', NULL, 0, 1798802623340, '\x7b2274797065223a226f726465722e70616964222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3334305a222c2264617461223a7b226e616d65223a22737563636565646564222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (6, 'msg_01a2d0fdcb6e964cbad962f1be7be869', 'acme', 'order.paid', NULL, NULL, NULL, NULL, 0, 1798802623342, '\x7b2274797065223a226f726465722e70616964222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3334325a222c2264617461223a7b226e616d65223a2264656164222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (7, 'msg_01a2d0fdcb6f377efebc54eb2da30f26', 'acme', 'order.paid', 'order-2', NULL, NULL, NULL, 0, 1798802623343, '\x7b2274797065223a226f726465722e70616964222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3334335a222c2264617461223a7b226e616d65223a227265747279696e67222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (8, 'msg_01a2d0fdcb6f225f7834fe30f0e703db', 'acme', 'order.paid', 'order-2', NULL, NULL, NULL, 0, 1798802623343, '\x7b2274797065223a226f726465722e70616964222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3334335a222c2264617461223a7b226e616d65223a227061726b6564222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (9, 'msg_01a2d0fdcb70b7bc0a13704b977d5c66', 'acme', 'order.paid', NULL, NULL, NULL, NULL, 0, 1798802623344, '\x7b2274797065223a226f726465722e70616964222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3334345a222c2264617461223a7b226e616d65223a22696e466c69676874222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_events (seq, id, tenant, type, ordering_key, idempotency_key, fingerprint, content_type, is_test, created_at, body) OVERRIDING SYSTEM VALUE VALUES (10, 'msg_01a2d0fdcb71cdb8d3601e8d3c909ad3', 'acme', 'order.paid', NULL, NULL, NULL, NULL, 0, 1798802623344, '\x7b2274797065223a226f726465722e70616964222c2274696d657374616d70223a22323032372d30312d30315431313a32333a34332e3334345a222c2264617461223a7b226e616d65223a2270656e64696e67222c226e6f7465223a22636166c3a920e29c93227d7d');
INSERT INTO hookseal.hookseal_keys (id, endpoint, state, algorithm, secret, public_key, created_at, activated_at, retire_at) VALUES ('key_01a2d0fdcb3bc8bf4a3911a0bb1a3f4e', 1, 'retiring', 'hmac', 'v1.344a05dc.IMVg0NyCH_-L71to.8AmeQ0-h7v9dHMpD6MU0C_pjzokR44Q813c5_iyT13FHxQQKKi-F3VEdeNkrMX_TZJ4.pnGj03qFV1XMc8O2MPCveg', NULL, 1798802623283, 1798802623283, 1798889023296);
INSERT INTO hookseal.hookseal_keys (id, endpoint, state, algorithm, secret, public_key, created_at, activated_at, retire_at) VALUES ('key_01a2d0fdcb415b12c10edf435d3cb63b', 1, 'active', 'hmac', 'v1.344a05dc.nmD0Xr20EvpOfOBN.CiqwmS7VIEtdevfW4bFr3vC2i_QL5Z2Rh-pH7GdcP1wuMKYD4Ssrr8WGj703nJUzP3w.kigCDEGyIl8gGkDwPcEW-g', NULL, 1798802623296, 1798802623296, NULL);
INSERT INTO hookseal.hookseal_keys (id, endpoint, state, algorithm, secret, public_key, created_at, activated_at, retire_at) VALUES ('key_01a2d0fdcb459027059ae7aa4ff2aa65', 1, 'pending', 'hmac', 'v1.344a05dc.d3k7r8tijc-HVgji.Sz5hpS9Me_AfmFOQp0RQ-L77Fm-RRxTY1oRyUZ2-KzfJWQ232Y5jPD228Ez59I8u3u8.YaSkd3Wp7liyuGIho1DDZg', NULL, 1798802623301, NULL, NULL);
INSERT INTO hookseal.hookseal_keys (id, endpoint, state, algorithm, secret, public_key, created_at, activated_at, retire_at) VALUES ('key_01a2d0fdcb4bc92bfd2297c099987225', 2, 'active', 'ed25519', 'v1.344a05dc.2mVV8g54t6C-kZhu.xD1bPADxRxICdjD95i1NYoJ9OLYME-fqd9YjZwjmmpQsv54w5rg8iJJrDEy8CkcDIBYLXymzQVktTSWg4lZko4QkSzfydt8-u1wnoh4EAOmogrD4rvSVjBCIwuE7.9Hxb63WxcqBh2GJyxIaf_w', 'whpk_7UhZurGATBQikIm2k/GwkZbwh4v0TeVHkrxHSZRB/mI=', 1798802623303, 1798802623303, NULL);
INSERT INTO hookseal.hookseal_keys (id, endpoint, state, algorithm, secret, public_key, created_at, activated_at, retire_at) VALUES ('key_01a2d0fdcb58154506ed0ff4f73562cc', 3, 'active', 'hmac', 'v1.344a05dc.K12BBIGBXRlDvEcZ.FFjduRU67H_EXRdo17Onx0Wc-l339VTh0DJGZosw3dtAEp87R_Ha2Ati9r8Lu1HU67Y.gd_vaJEewUDfKNDgjedFwg', NULL, 1798802623318, 1798802623318, NULL);
INSERT INTO hookseal.hookseal_keys (id, endpoint, state, algorithm, secret, public_key, created_at, activated_at, retire_at) VALUES ('key_01a2d0fdcb647176f03529a7c75a2976', 4, 'retired', 'hmac', NULL, NULL, 1798802623330, 1798802623330, 1798802623334);
INSERT INTO hookseal.hookseal_leases (endpoint, event, due_at, ordering_key, attempts, tries, queued_at, token, expires_at) VALUES (1, 9, 1798802623344, NULL, 0, 0, 1798802623344, 71457187478558, 1798802691418);
INSERT INTO hookseal.hookseal_limits (name, permits, expires_at) VALUES ('60 endpoint ep_01a2d0fdcb3302287a408ea5b10162c2', '[[1798802684420,4]]', 1798802684420);
INSERT INTO hookseal.hookseal_migrations (version) VALUES (1);
INSERT INTO hookseal.hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at) VALUES (2, 1798802623310, 1, NULL, 0, 0, 1798802623310);
INSERT INTO hookseal.hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at) VALUES (1, 1798802623344, 10, NULL, 0, 0, 1798802623344);
INSERT INTO hookseal.hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at) VALUES (1, 1798803216514, 7, 'order-2', 1, 1, 1798802623343);
INSERT INTO hookseal.hookseal_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at) VALUES (1, 9000000000000000, 8, 'order-2', 0, 0, 1798802623343);
INSERT INTO hookseal.hookseal_subscriptions (tenant, pattern, endpoint) VALUES ('acme', 'order.*', 1);
INSERT INTO hookseal.hookseal_subscriptions (tenant, pattern, endpoint) VALUES ('acme', 'invoice.*', 2);
INSERT INTO public.hookseal_inbox (source, identity, state, token, first_seen_ms, lease_until_ms, expires_ms, queue, meta, body, attempts, error, died_ms) VALUES ('billing', 'id:msg_completed', 'completed', 'edf7542f-bb0a-4c29-b9c1-b6d8e88470bb', 1798802623119, 1798802653125, 1801481023126, NULL, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.hookseal_inbox (source, identity, state, token, first_seen_ms, lease_until_ms, expires_ms, queue, meta, body, attempts, error, died_ms) VALUES ('billing', 'id:msg_dead', 'dead', NULL, 1798802623130, 1798802623132, 1801481023132, 'billing', '{"v":1,"scheme":"standard","id":"msg_dead","type":"invoice.paid","timestampMs":1798802623000,"signatureVersion":"v1","headers":{"content-type":"application/json","webhook-id":"msg_dead","webhook-timestamp":"1798802623","x-region":"eu"}}', '\x7b202274797065223a2022696e766f6963652e70616964222c202264617461223a207b20226e6f7465223a20226465616420e29c9322207d207d0a', 1, 'handler_failed: The ledger is closed.', 1798802623132);
INSERT INTO public.hookseal_inbox (source, identity, state, token, first_seen_ms, lease_until_ms, expires_ms, queue, meta, body, attempts, error, died_ms) VALUES ('billing', 'id:msg_retrying', 'processing', NULL, 1798802623136, 1798803223138, NULL, 'billing', '{"v":1,"scheme":"standard","id":"msg_retrying","type":"invoice.paid","timestampMs":1798802623000,"signatureVersion":"v1","headers":{"content-type":"application/json","webhook-id":"msg_retrying","webhook-timestamp":"1798802623","x-region":"eu"}}', '\x7b202274797065223a2022696e766f6963652e70616964222c202264617461223a207b20226e6f7465223a20227265747279696e6720e29c9322207d207d0a', 1, 'handler_failed: The ledger is closed.', NULL);
INSERT INTO public.hookseal_inbox (source, identity, state, token, first_seen_ms, lease_until_ms, expires_ms, queue, meta, body, attempts, error, died_ms) VALUES ('billing', 'id:msg_due', 'processing', NULL, 1798802623140, 1798802623140, NULL, 'billing', '{"v":1,"scheme":"standard","id":"msg_due","type":"invoice.paid","timestampMs":1798802623000,"signatureVersion":"v1","headers":{"content-type":"application/json","webhook-id":"msg_due","webhook-timestamp":"1798802623","x-region":"eu"}}', '\x7b202274797065223a2022696e766f6963652e70616964222c202264617461223a207b20226e6f7465223a202264756520e29c9322207d207d0a', 0, NULL, NULL);
INSERT INTO public.hookseal_server_api_keys (seq, id, tenant, name, scopes, token_hash, created_at, revoked_at) VALUES (1, 'ak_59ca31a0092df7c365e3ec5786b22ad2', 'acme', 'backend', '["events:write","deliveries:read","portal:write"]', 'iXIjC99JStrL3dcl8AgLNKCQS0EcR_1R_uRkd9Gj9XY', 1798802623228, NULL);
INSERT INTO public.hookseal_server_api_keys (seq, id, tenant, name, scopes, token_hash, created_at, revoked_at) VALUES (2, 'ak_11c6c8708ab080c82967eb35b6487550', 'acme', 'old backend', '["events:write","deliveries:read","portal:write"]', 'wOta3QT5NJA9OaH1p6NEa2dG6wDFEGLCokS1Uuy4YeM', 1798802623235, 1798802623238);
INSERT INTO public.hookseal_server_audit (seq, id, at, tenant, actor, action, target) VALUES (1, 'aud_29b4cbfb142d81cbffa1fdb428265bb7', 1798802623229, 'acme', '{"kind":"admin","id":null,"label":null}', 'api_key.create', 'ak_59ca31a0092df7c365e3ec5786b22ad2');
INSERT INTO public.hookseal_server_audit (seq, id, at, tenant, actor, action, target) VALUES (2, 'aud_118227c81aafd688c7008c6a4e968472', 1798802623236, 'acme', '{"kind":"admin","id":null,"label":null}', 'api_key.create', 'ak_11c6c8708ab080c82967eb35b6487550');
INSERT INTO public.hookseal_server_audit (seq, id, at, tenant, actor, action, target) VALUES (3, 'aud_4d1ed5a080c8ee446b38b7438ea05987', 1798802623238, 'acme', '{"kind":"admin","id":null,"label":null}', 'api_key.revoke', 'ak_11c6c8708ab080c82967eb35b6487550');
INSERT INTO public.hookseal_server_audit (seq, id, at, tenant, actor, action, target) VALUES (4, 'aud_bbd0f588898953c127e66d5734ebd04d', 1798802623243, 'acme', '{"kind":"key","id":"ak_59ca31a0092df7c365e3ec5786b22ad2","label":"backend"}', 'portal_link.create', 'pl_ec2d7730b5668fa21e772bac62caf8fe');
INSERT INTO public.hookseal_server_audit (seq, id, at, tenant, actor, action, target) VALUES (5, 'aud_a72771320790e2024380349845d8159e', 1798802623275, NULL, '{"kind":"admin","id":null,"label":null}', 'event_type.put', 'order.shipped');
INSERT INTO public.hookseal_server_event_types (folded, type, description, schema) VALUES ('order.shipped', 'order.shipped', '', '{"type":"object","required":["carrier"]}');
INSERT INTO public.hookseal_server_portal_links (id, tenant, label, scopes, token_hash, api_key_id, expires_at) VALUES ('pl_ec2d7730b5668fa21e772bac62caf8fe', 'acme', NULL, '["deliveries:read"]', 'SNvyxfLtv2NiiOlMQJ2r1SzHhOopD6SecaLMlQKrJh8', 'ak_59ca31a0092df7c365e3ec5786b22ad2', 1798889023242);
INSERT INTO public.hookseal_server_version (version) VALUES (1);
SELECT pg_catalog.setval('hookseal.hookseal_endpoints_seq_seq', 4, true);
SELECT pg_catalog.setval('hookseal.hookseal_events_seq_seq', 10, true);
SELECT pg_catalog.setval('hookseal.hookseal_replays_seq_seq', 1, false);
SELECT pg_catalog.setval('public.hookseal_server_api_keys_seq_seq', 2, true);
SELECT pg_catalog.setval('public.hookseal_server_audit_seq_seq', 5, true);
ALTER TABLE ONLY hookseal.hookseal_activity
    ADD CONSTRAINT hookseal_activity_pkey PRIMARY KEY (tenant, minute);
ALTER TABLE ONLY hookseal.hookseal_attempts
    ADD CONSTRAINT hookseal_attempts_pkey PRIMARY KEY (event, endpoint, number);
ALTER TABLE ONLY hookseal.hookseal_deliveries
    ADD CONSTRAINT hookseal_deliveries_pkey PRIMARY KEY (event, endpoint);
ALTER TABLE ONLY hookseal.hookseal_endpoints
    ADD CONSTRAINT hookseal_endpoints_id_key UNIQUE (id);
ALTER TABLE ONLY hookseal.hookseal_endpoints
    ADD CONSTRAINT hookseal_endpoints_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY hookseal.hookseal_events
    ADD CONSTRAINT hookseal_events_id_key UNIQUE (id);
ALTER TABLE ONLY hookseal.hookseal_events
    ADD CONSTRAINT hookseal_events_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY hookseal.hookseal_keys
    ADD CONSTRAINT hookseal_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookseal.hookseal_leases
    ADD CONSTRAINT hookseal_leases_pkey PRIMARY KEY (endpoint, event);
ALTER TABLE ONLY hookseal.hookseal_limits
    ADD CONSTRAINT hookseal_limits_pkey PRIMARY KEY (name);
ALTER TABLE ONLY hookseal.hookseal_migrations
    ADD CONSTRAINT hookseal_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY hookseal.hookseal_pending
    ADD CONSTRAINT hookseal_pending_pkey PRIMARY KEY (endpoint, due_at, event);
ALTER TABLE ONLY hookseal.hookseal_replays
    ADD CONSTRAINT hookseal_replays_id_key UNIQUE (id);
ALTER TABLE ONLY hookseal.hookseal_replays
    ADD CONSTRAINT hookseal_replays_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY hookseal.hookseal_subscriptions
    ADD CONSTRAINT hookseal_subscriptions_pkey PRIMARY KEY (tenant, pattern, endpoint);
ALTER TABLE ONLY public.hookseal_inbox
    ADD CONSTRAINT hookseal_inbox_pkey PRIMARY KEY (source, identity);
ALTER TABLE ONLY public.hookseal_inbox_renewals
    ADD CONSTRAINT hookseal_inbox_renewals_pkey PRIMARY KEY (source, identity, token);
ALTER TABLE ONLY public.hookseal_server_api_keys
    ADD CONSTRAINT hookseal_server_api_keys_id_key UNIQUE (id);
ALTER TABLE ONLY public.hookseal_server_api_keys
    ADD CONSTRAINT hookseal_server_api_keys_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.hookseal_server_api_keys
    ADD CONSTRAINT hookseal_server_api_keys_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.hookseal_server_audit
    ADD CONSTRAINT hookseal_server_audit_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.hookseal_server_event_types
    ADD CONSTRAINT hookseal_server_event_types_pkey PRIMARY KEY (folded);
ALTER TABLE ONLY public.hookseal_server_portal_links
    ADD CONSTRAINT hookseal_server_portal_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookseal_server_portal_links
    ADD CONSTRAINT hookseal_server_portal_links_token_hash_key UNIQUE (token_hash);
CREATE INDEX hookseal_activity_by_minute ON hookseal.hookseal_activity USING btree (minute);
CREATE INDEX hookseal_deliveries_by_endpoint ON hookseal.hookseal_deliveries USING btree (endpoint, event);
CREATE INDEX hookseal_deliveries_by_replay ON hookseal.hookseal_deliveries USING btree (replay, status) WHERE (replay IS NOT NULL);
CREATE INDEX hookseal_deliveries_by_status ON hookseal.hookseal_deliveries USING btree (status, tenant, event, endpoint) WHERE (status <> 'succeeded'::text);
CREATE INDEX hookseal_endpoints_by_tenant ON hookseal.hookseal_endpoints USING btree (tenant, seq);
CREATE UNIQUE INDEX hookseal_events_by_key ON hookseal.hookseal_events USING btree (tenant, idempotency_key) WHERE (idempotency_key IS NOT NULL);
CREATE INDEX hookseal_events_by_tenant ON hookseal.hookseal_events USING btree (tenant, seq);
CREATE INDEX hookseal_events_by_type ON hookseal.hookseal_events USING btree (tenant, lower(type), seq);
CREATE INDEX hookseal_keys_by_endpoint ON hookseal.hookseal_keys USING btree (endpoint);
CREATE INDEX hookseal_keys_retiring ON hookseal.hookseal_keys USING btree (retire_at) WHERE (state = 'retiring'::text);
CREATE INDEX hookseal_pending_lines ON hookseal.hookseal_pending USING btree (endpoint, ordering_key, event) WHERE (ordering_key IS NOT NULL);
CREATE INDEX hookseal_inbox_dead ON public.hookseal_inbox USING btree (queue, source, identity) WHERE (state = 'dead'::text);
CREATE INDEX hookseal_inbox_due ON public.hookseal_inbox USING btree (queue, lease_until_ms) WHERE ((state = 'processing'::text) AND (queue IS NOT NULL));
CREATE INDEX hookseal_inbox_expiry ON public.hookseal_inbox USING btree (expires_ms) WHERE (expires_ms IS NOT NULL);
CREATE INDEX hookseal_server_api_keys_by_tenant ON public.hookseal_server_api_keys USING btree (tenant, seq);
CREATE INDEX hookseal_server_audit_by_at ON public.hookseal_server_audit USING btree (at);
CREATE INDEX hookseal_server_audit_by_tenant ON public.hookseal_server_audit USING btree (tenant, seq);
CREATE INDEX hookseal_server_portal_links_by_expires_at ON public.hookseal_server_portal_links USING btree (expires_at);
