/** A line in which groups get equal service by cost. One that asks for little passes the others' backlogs. */
export class FairLine<Item> {
  /** `endsAt` is the total cost that the item's group will have been served, this item included. */
  #entries: { item: Item; cost: number; endsAt: number }[] = [];
  readonly #lastOf = new Map<string, number>();
  /** How much each group would have had by now, if they were all served at once. */
  #served = 0;

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  add(item: Item, group: string, cost: number): void {
    const endsAt = (this.#lastOf.get(group) ?? this.#served) + cost;
    this.#lastOf.set(group, endsAt);
    this.#entries.push({ item, cost, endsAt });
  }

  /** Takes from the front, up to the first that does not fit. */
  takeWhile(fits: (item: Item) => boolean): Item[] {
    const entries = this.#entries.sort((left, right) => left.endsAt - right.endsAt);
    const end = entries.findIndex(({ item }) => !fits(item));
    const taken = entries.splice(0, end === -1 ? entries.length : end);
    for (const { cost } of taken) this.#served += cost / Math.max(1, this.#lastOf.size);
    for (const [group, endsAt] of this.#lastOf) if (endsAt <= this.#served) this.#lastOf.delete(group);
    return taken.map(({ item }) => item);
  }

  /** Takes those that need no turn after all. */
  takeOut(isDone: (item: Item) => boolean): Item[] {
    const done: Item[] = [];
    this.#entries = this.#entries.filter(({ item }) => !(isDone(item) && done.push(item)));
    if (this.isEmpty) this.#lastOf.clear();
    return done;
  }
}
