import type { AddressInfo } from 'node:net';
import { createSender, SenderError } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import Database from 'better-sqlite3';
import express, { type ErrorRequestHandler } from 'express';
import { z } from 'zod';

const { MASTER_KEY = '', DATABASE_PATH = 'shop.db', NODE_ENV, PORT = 4000 } = process.env;
// In a real app, this is whoever has signed in.
const tenant = 'acme';

// The sender keeps its tables in the shop's own database, so that one transaction can cover both.
const sender = createSender({
  store: sqliteStore({ path: DATABASE_PATH }),
  masterKeys: [MASTER_KEY],
  egress: { allowLoopback: NODE_ENV === 'development' },
});
sender.on('deadLettered', (delivery) => console.error('Not delivered:', delivery));
await sender.start();

const db = new Database(DATABASE_PATH);
db.exec(`
  create table if not exists orders (id integer primary key, quantity integer not null);
  create table if not exists stock (item text primary key, units integer not null check (units >= 0));
  insert or ignore into stock values ('kettle', 10)`);

const placeOrder = db.transaction((quantity: number) => {
  const id = Number(db.prepare('insert into orders (quantity) values (?)').run(quantity).lastInsertRowid);
  sender.sendSync({ tenant, type: 'order.paid', data: { id, quantity }, orderingKey: 'kettle' }, { tx: db });
  // With too few in stock this throws, and the rollback takes the webhook away with the order.
  db.prepare("update stock set units = units - ? where item = 'kettle'").run(quantity);
  return id;
});

const app = express().use(express.json());

app.post('/endpoints', async (req, res) => {
  const { url, secret } = z.object({ url: z.string(), secret: z.string().optional() }).parse(req.body);
  const { key } = await sender.endpoints.create({ tenant, url, secret, events: ['order.*'] });
  res.status(201).json({ secret: key.secret });
});

app.post('/orders', (req, res) => {
  const { quantity } = z.object({ quantity: z.int().positive() }).parse(req.body);
  res.status(201).json({ id: placeOrder(quantity) });
});

app.use(((error, _req, res, next) => {
  if (error.code === 'SQLITE_CONSTRAINT_CHECK') res.status(409).json({ error: 'Too few in stock.' });
  else if (error instanceof z.ZodError) res.status(422).json({ error: z.prettifyError(error) });
  else if (error instanceof SenderError && error.code === 'url_refused') res.status(422).json({ error: error.message });
  else next(error);
}) satisfies ErrorRequestHandler);

const server = app.listen(Number(PORT), '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => server.close(() => sender.close().then(() => db.close())));
}
