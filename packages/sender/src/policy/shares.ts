/** What one process asks for of a tenant's or a host's cap. */
export interface Claimant {
  process: number;
  wanted: number;
}

/**
 * The part of a cap that is due to process `me`: all that it wants or, if there is not enough, an equal share.
 *
 * While some of the `processes` claim no part, the last eighth stays free, so that a newcomer need not wait for a slot.
 * Slots that do not divide evenly rotate among the processes by `round`, which is the same in every process.
 */
export function fairShare(cap: number, claimants: Claimant[], me: number, processes: number, round: number): number {
  let left = processes > claimants.length ? cap - (cap >> 3) : cap;
  const byNeed = claimants.toSorted((a, b) => a.wanted - b.wanted);
  for (let first = byNeed[0]; first && first.wanted <= left / byNeed.length; first = byNeed[0]) {
    if (first.process === me) return first.wanted;
    left -= first.wanted;
    byNeed.shift();
  }
  const place = byNeed.filter(({ process }) => process < me).length;
  return Math.floor(left / byNeed.length) + Number((place + round) % byNeed.length < left % byNeed.length);
}

/** What to ask for: twice the demand, in few distinct sizes, so that a share is seldom rewritten. */
export function slotsToAsk(demand: number, cap: number): number {
  return Math.min(cap, Math.max(16, 2 ** Math.ceil(Math.log2(2 * demand))));
}

/**
 * How much of its load a process should leave to others. A load is the number of requests that its endpoints could
 * have in flight. While it has slots for them all, nothing is gained by moving any.
 */
export function excessLoad(load: number, peerLoads: number[], processCap: number): number {
  const mean = peerLoads.reduce((sum, each) => sum + each, load) / (peerLoads.length + 1);
  return load >= processCap && load > mean * 1.1 ? load - mean : 0;
}
