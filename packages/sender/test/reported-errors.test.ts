import { join } from 'node:path';
import { SenderError } from '@hookseal/sender';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../../../test-support/temp-dir.js';
import { Runner } from '../src/transform/runner.js';
import { scenario, tenant } from './support/harness.js';
import { sqlite } from './support/stores.js';

/** Until the test ends, each turn of templates starts a new process, with this program in place of Node. */
function startTemplatesWith(program) {
  const [{ run }, { execPath }] = [Runner.prototype, process];
  Runner.prototype.run = (turn) => {
    process.execPath = program;
    const answers = run.call(new Runner(), turn);
    process.execPath = execPath;
    return answers;
  };
  onTestFinished(() => void Object.assign(Runner.prototype, { run }));
}

test.each([
  ['cannot start', () => join(tempDir(), 'no-node'), 'ENOENT'],
  ['ends as it starts', () => '/usr/bin/false', 'templates_unavailable'],
])('a process for templates that %s is reported with a code, and only to the operator', async (_, program, code) => {
  startTemplatesWith(program());
  const { sender, errors, send, until } = await scenario(sqlite, { endpoint: { transform: { template: '{}' } } });
  const { id } = await until(await send(), { status: 'dead', reason: 'transform_failed' });
  expect(errors).toMatchObject([{ code: 'templates_unavailable', cause: { code } }]);
  expect(errors[0]).toBeInstanceOf(SenderError);
  const shown = JSON.stringify(await sender.deliveries.attempts({ tenant, id }));
  expect(shown).toContain("The request could not be made. The operator's log has the cause.");
});

test('a queued event that is no longer in the store is reported with a code', async () => {
  const { sender, database, errors, sink, send } = await scenario(sqlite, { start: false });
  await send();
  await database.query('delete from hookseal_events');
  const reported = new Promise((resolve) => sender.on('error', resolve));
  await sender.start();
  expect(await reported).toBeInstanceOf(SenderError);
  expect(errors[0]).toMatchObject({ code: 'not_found', message: 'A queued event is no longer in the store.' });
  expect(sink.requests).toEqual([]);
});
