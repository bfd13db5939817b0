import type { AddressInfo } from 'node:net';
import { webhookApi } from '@hookseal/api/express';
import { createSender, SenderError } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import Database from 'better-sqlite3';
import express, { type ErrorRequestHandler } from 'express';
import { catalog } from './catalog.js';
import { openInvoices } from './invoices.js';
import { invoicesPage, signInPage } from './pages.js';
import { companyOf, signIn } from './sign-in.js';

const { MASTER_KEY = '', DATABASE_PATH = 'invoices.db', NODE_ENV, PORT = 4000 } = process.env;

const sender = createSender({
  store: sqliteStore({ path: DATABASE_PATH }),
  masterKeys: [MASTER_KEY],
  catalog,
  egress: { allowLoopback: NODE_ENV === 'development' },
});
await sender.start();
const db = new Database(DATABASE_PATH);
const invoices = openInvoices(db, sender);

const app = express();

// Each company manages its own endpoints here, signed in by the app's cookie.
app.use(
  '/settings/webhooks',
  webhookApi({
    sender,
    session(req) {
      const company = companyOf(req);
      return company ? { tenant: company } : null;
    },
    portal: { name: 'Invoices', signInUrl: '/' },
  }),
);

app.use(signIn, express.urlencoded(), (req, res, next) => {
  res.locals.company = companyOf(req);
  if (res.locals.company) next();
  else res.status(req.method === 'GET' ? 200 : 401).send(signInPage());
});
app.get('/', (_req, res) => void res.send(invoicesPage(res.locals.company, invoices.list(res.locals.company))));
app.post('/invoices', (req, res) => {
  invoices.create(res.locals.company, Number(req.body?.totalCents) || 0);
  res.redirect(303, '/');
});
app.post('/invoices/:id/pay', (req, res) => {
  invoices.pay(res.locals.company, Number(req.params.id));
  res.redirect(303, '/');
});
app.use(((error, _req, res, next) => {
  if (error instanceof SenderError && error.code === 'invalid_input') res.status(422).type('text').send(error.message);
  else next(error);
}) satisfies ErrorRequestHandler);

const server = app.listen(Number(PORT), '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => server.close(() => sender.close().then(() => db.close())));
}
