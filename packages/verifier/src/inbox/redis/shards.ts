import { batched } from '@hookseal/protocol';
import { unavailable } from '../inbox-error.js';
import type { Driver } from './drivers/driver.js';
import { withLanes } from './lanes.js';
import { guardOf, shardRoots } from './layout.js';
import { withTakeover } from './takeover.js';

/** One use of a script: the shard that it acts on, and its arguments. */
export type Call = [shard: number, ...args: string[]];
type Outcome<Reply> = Reply | { failure: string };

// Redis does nothing else while a script runs, so a large call goes alone and a batch is short. This process can then
// work on one batch while Redis runs the next.
const MOST_CALLS = 16;
const MOST_SHARED_CHARACTERS = 16_384;

const isLarge = (arg: number | string) => typeof arg === 'string' && arg.length > MOST_SHARED_CHARACTERS;
const isCrossSlot = (error: unknown) => String(error).includes('CROSSSLOT');
const nextTurn = (run: () => void) => (globalThis.setImmediate ?? setTimeout)(run);

function unwrap<Reply extends object>(outcome: Outcome<Reply> | undefined): Reply {
  if (outcome && !('failure' in outcome)) return outcome;
  throw unavailable(outcome?.failure ?? 'a reply was missing');
}

/** Lua has one type for lists and objects, and encodes an empty list as `{}`. */
export const listOf = <Item>(items: Item[] | undefined): Item[] => (Array.isArray(items) ? items : []);

/** Sends calls of scripts to the shards. Calls share a command wherever their keys allow, and each fails alone. */
export class Shards {
  readonly numbers: number[];
  /** Whether the shards may be on several servers. */
  isSpread: boolean;
  readonly #roots: string[];
  readonly #run: Driver['run'];
  #underWay = 0;
  /** Whether the last command carried several calls. If it did not, the next call does not wait for others to join it. */
  #isBusy = false;

  constructor(driver: Driver, prefix: string) {
    this.#roots = shardRoots(prefix);
    this.#run = withLanes(driver, withTakeover(driver));
    this.numbers = [...this.#roots.keys()];
    this.isSpread = driver.isCluster;
  }

  /** Makes one call in a command of its own. */
  async alone<Reply extends object>(lua: string, call: Call): Promise<Reply> {
    return unwrap((await this.#send<Reply>(lua, [call]))[0]);
  }

  /** Makes calls on several shards, in one command if they are on one server. */
  together<Reply extends object>(lua: string, calls: Call[]): Promise<Reply>[] {
    if (this.isSpread || calls.length < 2) return calls.map((call) => this.alone(lua, call));
    const shared = this.#send<Reply>(lua, calls);
    return calls.map((call, at) =>
      shared.then(
        (outcomes) => unwrap(outcomes[at]),
        (error) => (isCrossSlot(error) ? this.alone<Reply>(lua, call) : Promise.reject(error)),
      ),
    );
  }

  /** A function whose calls share a command with the others that are made in the same turn of the event loop. */
  sharing<Reply extends object>(lua: string): (call: Call) => Promise<Reply> {
    const batchers: ((call: Call) => Promise<Outcome<Reply>>)[] = [];
    const batcher = () =>
      batched((calls: Call[]) => this.#send<Reply>(lua, calls), {
        most: MOST_CALLS,
        // A connection carries any number of commands at once, and no call should wait behind one that met silence.
        atOnce: Number.POSITIVE_INFINITY,
        schedule: nextTurn,
        // Both errors stop a script before its first call, so the calls can be sent again singly. The second is how
        // Redis refuses text that is not well-formed.
        mayBeOwn: (error) => isCrossSlot(error) || String(error).includes('invalid unicode'),
      });
    return (call) => {
      if ((!this.#isBusy && this.#underWay === 0) || call.some(isLarge)) return this.alone(lua, call);
      const group = this.isSpread ? call[0] : this.numbers.length;
      batchers[group] ??= batcher();
      return batchers[group](call).then(unwrap);
    };
  }

  async #send<Reply>(lua: string, calls: Call[]): Promise<Outcome<Reply>[]> {
    const keys: string[] = [];
    const placed = calls.map((call) => {
      const root = this.#roots[call[0]] as string;
      return call.with(0, keys.indexOf(root) + 1 || keys.push(root));
    });
    keys.push(guardOf(keys[0] as string));
    let reply: string;
    this.#isBusy = ++this.#underWay > 1 || calls.length > 1;
    try {
      reply = String(await this.#run(lua, keys, JSON.stringify(placed)));
    } catch (error) {
      // A cluster behind a proxy looks like one server until it is asked about two slots.
      if (isCrossSlot(error)) this.isSpread = true;
      // Only the message is kept, because clients attach the command to their errors, and the command holds the
      // payload.
      throw unavailable(error instanceof Error ? error.message || error.name : 'the client threw');
    } finally {
      this.#underWay--;
    }
    try {
      return JSON.parse(reply.slice(1));
    } catch {
      throw unavailable("the client did not pass on the script's reply");
    }
  }
}
