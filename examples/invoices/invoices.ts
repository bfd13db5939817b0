import type { Sender } from '@hookseal/sender';
import type { Database } from 'better-sqlite3';
import type { catalog } from './catalog.js';

export interface Invoice {
  id: number;
  totalCents: number;
  paidAt: string | null;
}

/** Each change commits with its webhook, so neither exists without the other. */
export function openInvoices(db: Database, sender: Sender<typeof catalog>) {
  db.exec(
    'create table if not exists invoices (id integer primary key, company text not null, totalCents integer not null, paidAt text)',
  );
  const insert = db.prepare('insert into invoices (company, totalCents) values (?, ?)');
  const markPaid = db.prepare<[string, string, number], Invoice>(
    'update invoices set paidAt = ? where company = ? and id = ? and paidAt is null returning id, totalCents',
  );
  const latest = db.prepare<[string], Invoice>('select * from invoices where company = ? order by id desc limit 50');
  // One invoice's events arrive in order, and do not wait for another invoice's.
  const about = (tenant: string, id: number) => ({ tenant, orderingKey: `invoice-${id}` });

  return {
    list: (company: string) => latest.all(company),

    create: db.transaction((company: string, totalCents: number) => {
      const id = Number(insert.run(company, totalCents).lastInsertRowid);
      // If the data does not fit the catalog, this throws, and the invoice is rolled back.
      sender.sendSync({ ...about(company, id), type: 'invoice.created', data: { id, totalCents } }, { tx: db });
    }),

    pay: db.transaction((company: string, id: number) => {
      const paidAt = new Date().toISOString();
      const invoice = markPaid.get(paidAt, company, id);
      if (invoice)
        sender.sendSync({ ...about(company, id), type: 'invoice.paid', data: { ...invoice, paidAt } }, { tx: db });
    }),
  };
}
