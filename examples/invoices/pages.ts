import type { Invoice } from './invoices.js';
import { COMPANIES } from './sign-in.js';

// Only numbers and fixed names go into these pages, so nothing needs escaping.
const page = (body: string) => `<!doctype html><html lang="en"><title>Invoices</title><h1>Invoices</h1>${body}</html>`;
const button = (action: string, label: string, fields = '') =>
  `<form method="post" action="${action}">${fields}<button>${label}</button></form>`;

export const signInPage = () =>
  page(COMPANIES.map((name) => button(`/sign-in/${name}`, `Sign in as ${name}`)).join(''));

export function invoicesPage(company: string, invoices: Invoice[]): string {
  const rows = invoices.map(
    ({ id, totalCents, paidAt }) =>
      `<li>Invoice ${id}, ${totalCents} cents ${paidAt ? 'paid' : button(`/invoices/${id}/pay`, 'Mark as paid')}</li>`,
  );
  const total = '<label>Total in cents <input name="totalCents" value="4200"></label> ';
  const account = button('/sign-out', `Sign out of ${company}`);
  return page(
    `${account}<p><a href="/settings/webhooks/">Webhook settings</a></p>${button('/invoices', 'New invoice', total)}<ul>${rows.join('')}</ul>`,
  );
}
