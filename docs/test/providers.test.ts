import { readFileSync } from 'node:fs';
import { createVerifier } from '@hookseal/verifier';
import { schemes } from '@hookseal/verifier/schemes';
import { generateKey, signRequest } from '@hookseal/verifier/testing';
import { expect, test } from 'vitest';

const page = readFileSync(new URL('../providers.md', import.meta.url), 'utf8');
// Formats with no provider behind them are in wire-format.md.
const providers = Object.values(schemes).filter(
  ({ name }) => !['svix', 'fullstackhero', 'nene2', 'bitzorcas'].includes(name),
);

/** The rows of the first table under a heading, by scheme, each with its cells by column. */
function tableUnder(heading) {
  const [table] = /(^\|.*\r?\n)+/m.exec(page.slice(page.indexOf(`## ${heading}`)));
  const [columns, , ...rows] = table
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return Object.fromEntries(
    rows.map((cells) => [
      cells[1].replaceAll('`', ''),
      Object.fromEntries(columns.map((name, at) => [name, cells[at]])),
    ]),
  );
}

const UNITS = { s: 1, min: 60, h: 3600, day: 86_400, days: 86_400, MiB: 2 ** 20 };
const WORDS = { '': undefined, Never: 0, Yes: true };
const factIn = (cell) => (cell in WORDS ? WORDS[cell] : Number.parseFloat(cell) * UNITS[cell.split(' ')[1]]);

const [signatures, facts, identities] = ['Signatures', 'Retries and limits', 'Identity and replay'].map(tableUnder);

test('each table has one row for each provider', () => {
  const names = providers.map(({ name }) => name).sort();
  for (const table of [signatures, facts, identities]) expect(Object.keys(table).sort()).toEqual(names);
});

test.for(providers)('the rows of $name say what its scheme does', (scheme) => {
  const { name, acknowledgement, acceptedStatuses } = scheme;
  const row = facts[name];
  expect(factIn(row['Retries for'])).toBe(scheme.retrySeconds);
  expect(factIn(row['Signs afresh'])).toBe(scheme.signsAfresh);
  expect(factIn(row['Resends for'])).toBe(scheme.resendDays && scheme.resendDays * UNITS.day);
  expect(factIn(row['Body limit'])).toBe(scheme.maxBodyBytes);
  expect(row.Accepts).toBe(acceptedStatuses?.join(', ') ?? '');
  const status = acknowledgement?.status ?? acceptedStatuses?.[0] ?? 200;
  expect(row['Our answer']).toBe(acknowledgement?.body ? `${status} \`${acknowledgement.body}\`` : String(status));

  expect(signatures[name].Signed.includes('**')).toBe(scheme.coversBody === false);
  expect(Boolean(identities[name]['`webhook.type`'])).toBe(scheme.typeSeparator !== undefined);
  expect(identities[name]['Known by'].includes('Each item')).toBe(Boolean(scheme.itemsOf));
});

test('the table of subjects says what the schemes do', () => {
  const stated = Object.entries(tableUnder('Subjects')).map(([name, { Subject }]) => [name, Subject]);
  const named = providers.filter(({ layout }) => layout.subject?.length);
  const fields = named.map(({ name, layout }) => [
    name,
    layout.subject.map((path) => `\`${path.join('.')}\``).join(', '),
  ]);
  expect(Object.fromEntries(stated)).toEqual(Object.fromEntries(fields));
});

test.for(providers)('the window of $name is the one that its verifier keeps', async (scheme) => {
  const { secret, publicKey = secret } = await generateKey(scheme);
  const signed = await signRequest({ scheme, secret, url: 'https://example.com/hooks' });
  const { timestamp } = await createVerifier({ scheme, secret: publicKey }).verify(signed);
  expect(signatures[scheme.name].Window).toBe(timestamp ? `${scheme.toleranceSeconds ?? 300} s` : 'None');
  // Otherwise one failure would lose an event whose retry has its first signature.
  if (timestamp && !scheme.signsAfresh) expect(scheme.retrySeconds).toBeDefined();
});
