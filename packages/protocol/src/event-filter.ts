/**
 * Every filter that selects an event type, the most specific last. Fan-out and routing look these up, so their cost
 * does not grow with the filters that do not match.
 *
 * @example
 * filtersFor('Order.Item.Added'); // ['*', 'order.*', 'order.item.*', 'order.item.added']
 */
export function filtersFor(type: string): string[] {
  const exact = type.toLowerCase();
  const filters = ['*'];
  for (let dot = exact.indexOf('.'); dot !== -1; dot = exact.indexOf('.', dot + 1)) {
    filters.push(`${exact.slice(0, dot)}.*`);
  }
  filters.push(exact);
  return filters;
}
