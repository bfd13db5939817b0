import { KEEPING_UP, type Line, type Seat, type Slot, type Use } from './seat.js';
import { type Claim, FAILING, PROMPT, SILENT, SLOW, SlotPool, type Standing } from './slot-pool.js';
import { Turns } from './turns.js';

/** A body over this size also needs room in the pool of bytes. Smaller ones are bounded by the slots. */
export const LARGE_BODY_BYTES = 32 * 1024;
const LARGE_BODIES_BYTES = 32 * 1024 * 1024;

/** A request counts as silent once it has waited `habits` times its endpoint's usual time, and at least `leastMs`. */
const SILENCE = { habits: 3, leastMs: 300, untriedMs: 2000 };
/** A prompt endpoint starts this many requests in its turn, so that the rows of one commit lie on few pages. */
const TURN_LENGTH = 8;
/** An endpoint counts as keeping up for this long after its backlog was last empty. Such endpoints have their own turns. */
const KEEPS_UP_MS = 2000;
/**
 * A silent request is displaced only while silent requests hold this much of a pool. The bar is lower for an endpoint
 * that has answered since they were sent, because it is less likely to hang in the slot too.
 */
const CLOGGED = { forProven: 1 / 8, forOthers: 1 / 4 };
const TRIAL_INTERVAL_MS = 250;
/** A review that comes this late means that this process stalled, so responses may have arrived and not been read. */
const LATE_REVIEW_MS = 200;
/**
 * While healthy endpoints keep the process this busy, those that keep failing are paced. Slots alone would not hold
 * them back: a refused connection frees its slot at once, and costs several times the CPU of a delivery.
 */
const PACE = { busyPerSecond: 500, perSecond: 100, burst: 10, afterFaults: 2 };

/**
 * Decides who sends next, within the caps of each endpoint, tenant and host and of the process. It does no I/O.
 *
 * Tenants take turns, and so do a tenant's endpoints. Endpoints of each standing wait apart, and the standings take
 * turns too, so a healthy endpoint never queues behind a thousand that are not. Those that keep up with their
 * work wait apart as well: one turn in each round of a thousand backlogs would give them a backlog too.
 */
export class Scheduler<Item> {
  readonly #elapsed: () => number;
  readonly process: SlotPool;
  readonly #bytes = new SlotPool(LARGE_BODIES_BYTES);
  readonly #waiting = [PROMPT, SLOW, FAILING, SILENT, KEEPING_UP].map(() => new Turns<SlotPool, Seat<Item>>());
  #lastServed = 0;
  readonly #restingTenants = new Set<SlotPool>();
  /** Requests that are out and not silent yet. */
  readonly #watched = new Set<Slot<Item>>();
  /** Requests that fell silent in flight, the earliest first. They can be displaced. */
  readonly #fallenSilent = new Set<Slot<Item>>();
  /**
   * Seats that have just answered while many requests are silent. They are dealt slots first, since another endpoint's
   * request might hang in those slots.
   */
  readonly #keepers: Seat<Item>[] = [];
  #reviewedAt: number;
  #healthyStarts = 0;
  #failingAllowance = Number.POSITIVE_INFINITY;
  #trials = 0;

  constructor(processCap: number, elapsed: () => number) {
    this.process = new SlotPool(processCap);
    this.#elapsed = elapsed;
    this.#reviewedAt = elapsed();
  }

  /** Puts a seat in the right line for a turn, or takes it out, according to its contender's present state. */
  update(seat: Seat<Item>): void {
    const { contender, habit } = seat;
    let waitsAs: Line | undefined =
      seat.inFlight < contender.limit && contender.nextSize >= 0 ? seat.standing : undefined;
    // An endpoint's first request waits among the prompt ones, so that new endpoints give a tenant no extra turns.
    if (waitsAs === SLOW && habit.usualMs === undefined) waitsAs = PROMPT;
    else if ((waitsAs === PROMPT || waitsAs === SLOW) && this.#keepsUp(seat)) waitsAs = KEEPING_UP;
    if (waitsAs === seat.waitsAs) return;
    if (seat.waitsAs !== undefined) this.#turns(seat.waitsAs).delete(seat.tenant, seat);
    else if (seat.inFlight === 0 && !habit.silent) seat.hopeAt = this.#elapsed();
    if (waitsAs !== undefined) this.#turns(waitsAs).add(seat.tenant, seat);
    seat.waitsAs = waitsAs;
  }

  /** Passes over a tenant until `wakeTenant()`. */
  restTenant(tenant: SlotPool): void {
    this.#restingTenants.add(tenant);
  }

  /** Whichever of its endpoints sent longest ago goes first, since the tenant may have only a few permits. */
  wakeTenant(tenant: SlotPool): void {
    this.#restingTenants.delete(tenant);
    for (const turns of this.#waiting) turns.sort(tenant, (left, right) => left.sentAt - right.sentAt || 0);
  }

  /** Deals out up to `most` free slots. */
  deal(most: number): Slot<Item>[] {
    const slots: Slot<Item>[] = [];
    const now = this.#elapsed();
    while (slots.length < most && this.#keepers.length > 0) {
      const seat = this.#keepers.pop() as Seat<Item>;
      if (seat.waitsAs !== undefined && this.#tenantCanGo(seat.tenant) && this.#canGo(seat))
        slots.push(this.#grant(seat, now));
    }
    const passes = this.#waiting.map((turns, line) =>
      turns.isEmpty || !this.process.admits(line === KEEPING_UP ? PROMPT : (line as Standing))
        ? undefined
        : turns.pass(this.#tenantCanGo, this.#canGo),
    );
    for (let dry = 0, at = this.#lastServed; dry < passes.length && slots.length < most; ) {
      if (this.process.used >= this.process.size) break;
      at = (at + 1) % passes.length;
      const seat = passes[at]?.next().value;
      dry = seat ? 0 : dry + 1;
      if (!seat) continue;
      this.#lastServed = at;
      slots.push(this.#grant(seat, now));
    }
    return slots;
  }

  /** The slot's request has gone out, so its silence counts from now. */
  sent(slot: Slot<Item>, now: number): void {
    const { seat } = slot;
    const { usualMs } = seat.habit;
    seat.sentAt = now;
    if (slot.standing === SILENT) return;
    slot.silentAt =
      now + (usualMs === undefined ? SILENCE.untriedMs : Math.max(SILENCE.leastMs, usualMs * SILENCE.habits));
    this.#watched.add(slot);
  }

  /** Frees a slot. One that was displaced is free already. */
  release(slot: Slot<Item>, use: Use): void {
    if (slot.released) return;
    slot.released = true;
    const { seat } = slot;
    const { habit } = seat;
    (slot.standing === SILENT ? this.#fallenSilent : this.#watched).delete(slot);
    this.#count(slot, -1);
    if (use === 'answered') {
      const now = this.#elapsed();
      const heldMs = now - slot.takenAt;
      // The estimate falls faster than it rises, so a first answer that had to wait for a connection is soon outweighed.
      const usualMs = habit.usualMs ?? heldMs;
      habit.usualMs = usualMs + (heldMs - usualMs) / (heldMs < usualMs ? 2 : 4);
      habit.silent = false;
      seat.answeredAt = seat.hopeAt = now;
      if (this.#fallenSilent.size >= Math.min(this.process.size, slot.host.size) * CLOGGED.forProven)
        this.#keepers.push(seat);
      // A trial that finds a healthy endpoint earns more trials, since more healthy ones are likely to be waiting.
      if (slot.isTrial && seat.contender.faults === 0) this.#trials += 2;
    } else if (use === 'timedOut' && seat.answeredAt < slot.takenAt) habit.silent = true;
    seat.inFlight--;
    this.update(seat);
  }

  /**
   * Call this every few tens of milliseconds. It notes which requests have fallen silent, and finds slots for endpoints
   * that those keep waiting. The caller cuts the `displaced` requests short, and then starts the `granted` ones.
   */
  review(mayGrant: boolean): { displaced: Slot<Item>[]; granted: Slot<Item>[] } {
    const now = this.#elapsed();
    const sinceMs = now - this.#reviewedAt;
    this.#reviewedAt = now;
    const isBusy = this.#healthyStarts * 1000 > PACE.busyPerSecond * sinceMs;
    const earned = Math.min(PACE.burst, this.#failingAllowance + (PACE.perSecond * sinceMs) / 1000);
    this.#failingAllowance = isBusy ? earned : Number.POSITIVE_INFINITY;
    this.#healthyStarts = 0;
    if (sinceMs < LATE_REVIEW_MS) for (const slot of this.#watched) if (slot.silentAt <= now) this.#silence(slot);

    const result = { displaced: [] as Slot<Item>[], granted: [] as Slot<Item>[] };
    // Another process has claimed its part of a tenant's or a host's cap.
    for (const slot of this.#fallenSilent) {
      if ([slot.seat.tenant, slot.host].some((pool) => pool.used > pool.size)) this.#displace(slot, result.displaced);
    }
    const isAnyoneWaiting = this.#waiting.some((turns) => !turns.isEmpty);
    this.#trials = isAnyoneWaiting ? this.#trials + Math.min(1, sinceMs / TRIAL_INTERVAL_MS) : 0;
    if (mayGrant && isAnyoneWaiting && (this.#trials >= 1 || this.#fallenSilent.size > 0)) this.#relieve(now, result);
    this.#trials %= 1;
    return result;
  }

  #relieve(now: number, { displaced, granted }: { displaced: Slot<Item>[]; granted: Slot<Item>[] }): void {
    const swap = (seat: Seat<Item>, trial: boolean): Slot<Item> | undefined => {
      const victims = seat.waitsAs === undefined || this.#canGo(seat) ? undefined : this.#victimsFor(seat, trial, now);
      if (!victims) return undefined;
      for (const victim of victims) this.#displace(victim, displaced);
      const slot = this.#grant(seat, now);
      granted.push(slot);
      return slot;
    };
    const hopeful = this.#waiting.flatMap((turns) => [...turns]).filter(({ hopeAt }) => Number.isFinite(hopeAt));
    for (const seat of hopeful.sort((left, right) => right.hopeAt - left.hopeAt)) {
      if (this.#restingTenants.has(seat.tenant)) continue;
      const answers = seat.habit.usualMs !== undefined && !seat.habit.silent;
      if (answers && !this.#isPaced(seat) && swap(seat, false)) {
        while (this.#isProven(seat) && swap(seat, false));
        continue;
      }
      const trial = this.#trials >= 1 && (!answers || seat.contender.faults > 0) && swap(seat, true);
      if (!trial) continue;
      trial.isTrial = true;
      seat.hopeAt = Number.NEGATIVE_INFINITY;
      this.#trials--;
    }
  }

  /** Whether it has answered since the earliest silent request went out. */
  #isProven(seat: Seat<Item>): boolean {
    const [earliest] = this.#fallenSilent;
    return earliest !== undefined && seat.answeredAt > earliest.takenAt && seat.contender.faults === 0;
  }

  /** Picks a silent request to displace in each pool that keeps the seat waiting. Returns nothing if a pool has none. */
  #victimsFor(seat: Seat<Item>, trial: boolean, now: number): Slot<Item>[] | undefined {
    const pools = [seat.tenant, seat.host, this.process];
    if (seat.contender.nextSize > LARGE_BODY_BYTES) pools.unshift(this.#bytes);
    const victims: Slot<Item>[] = [];
    const claim = trial ? 'trial' : claimOf(seat);
    for (const pool of pools) {
      if (pool.admits(seat.standing, claim) || victims.some((victim) => this.#isIn(victim, pool))) continue;
      const isClogged = pool.isClogged(this.#isProven(seat) ? CLOGGED.forProven : CLOGGED.forOthers);
      const victim = isClogged && !seat.habit.silent ? this.#victimIn(pool, seat, trial, now) : undefined;
      if (!victim) return undefined;
      victims.push(victim);
    }
    return victims;
  }

  #victimIn(pool: SlotPool, seat: Seat<Item>, trial: boolean, now: number): Slot<Item> | undefined {
    for (const slot of this.#fallenSilent) {
      if (slot.seat === seat || !this.#isIn(slot, pool)) continue;
      // An endpoint on trial displaces only requests that were already in flight when its work came. Another endpoint's
      // first request is spared for a while, since it may be no slower than the endpoint that wants its slot.
      if (trial ? slot.takenAt >= seat.hopeAt : slot.untried && now - slot.takenAt < 2 * (seat.habit.usualMs ?? 0)) {
        return undefined;
      }
      return slot;
    }
    return undefined;
  }

  #isIn(slot: Slot<Item>, pool: SlotPool): boolean {
    if (pool === this.#bytes) return slot.bytes > 0;
    return pool === this.process || pool === slot.host || pool === slot.seat.tenant;
  }

  #displace(slot: Slot<Item>, displaced: Slot<Item>[]): void {
    this.release(slot, 'unused');
    displaced.push(slot);
  }

  #silence(slot: Slot<Item>): void {
    const { seat } = slot;
    this.#watched.delete(slot);
    this.#fallenSilent.add(slot);
    this.#count(slot, -1);
    slot.standing = SILENT;
    this.#count(slot, 1);
    if (seat.answeredAt > slot.takenAt) return;
    seat.habit.silent = true;
    this.update(seat);
  }

  readonly #tenantCanGo = (tenant: SlotPool): boolean => tenant.hasRoom && !this.#restingTenants.has(tenant);

  readonly #canGo = (seat: Seat<Item>): boolean => {
    const { standing } = seat;
    const claim = claimOf(seat);
    return (
      seat.host.admits(standing, claim) &&
      seat.tenant.admits(standing, claim) &&
      this.process.admits(standing, claim) &&
      (seat.contender.nextSize <= LARGE_BODY_BYTES || this.#bytes.admits(standing, claim)) &&
      !this.#isPaced(seat)
    );
  };

  #keepsUp(seat: Seat<Item>): boolean {
    return this.#reviewedAt - seat.caughtUpAt < KEEPS_UP_MS;
  }

  #isPaced(seat: Seat<Item>): boolean {
    return this.#failingAllowance < 1 && seat.contender.faults >= PACE.afterFaults;
  }

  #grant(seat: Seat<Item>, now: number): Slot<Item> {
    const { contender, standing, host } = seat;
    const { nextSize } = contender;
    const bytes = nextSize > LARGE_BODY_BYTES ? nextSize : 0;
    const slot: Slot<Item> = {
      seat,
      item: contender.take(),
      host,
      bytes,
      takenAt: now,
      untried: seat.habit.usualMs === undefined,
      standing,
      silentAt: Number.POSITIVE_INFINITY,
      isTrial: false,
      released: false,
    };
    this.#count(slot, 1);
    seat.inFlight++;
    if (contender.nextSize < 0) seat.caughtUpAt = now;
    if (contender.faults >= PACE.afterFaults) this.#failingAllowance--;
    else if (contender.faults === 0) this.#healthyStarts++;
    if (seat.waitsAs !== undefined && (standing !== PROMPT || ++seat.turnTaken % TURN_LENGTH === 0)) {
      this.#turns(seat.waitsAs).delete(seat.tenant, seat);
      seat.waitsAs = undefined;
    }
    this.update(seat);
    return slot;
  }

  #count({ seat, host, bytes, standing }: Slot<Item>, sign: 1 | -1): void {
    seat.tenant.take(standing, sign);
    host.take(standing, sign);
    this.process.take(standing, sign);
    if (bytes > 0) this.#bytes.take(standing, sign * bytes);
  }

  #turns(line: Line): Turns<SlotPool, Seat<Item>> {
    return this.#waiting[line] as Turns<SlotPool, Seat<Item>>;
  }
}

const claimOf = ({ waitsAs }: Seat<unknown>): Claim => (waitsAs === KEEPING_UP ? 'keepingUp' : 'plain');
