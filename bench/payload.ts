const item = (n: number) => ({ id: n, sku: `sku-${n}`, title: 'Enamel mug, blue', quantity: 2, inStock: true });

/** An order whose JSON is `bytes` long. It has structure, since one long string would flatter a parser. */
export function orderOfSize(bytes: number): object {
  const order = { items: [] as object[], note: '' };
  let room = bytes - JSON.stringify(order).length;
  for (let n = 0; room > 100; n++) {
    order.items.push(item(n));
    room -= JSON.stringify(item(n)).length + 1;
  }
  order.note = 'x'.repeat(bytes - JSON.stringify(order).length);
  return order;
}
