/**
 * Every filter that selects an event type. Fan-out looks these up, so its cost follows the endpoints that match
 * and not all that the tenant has.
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
