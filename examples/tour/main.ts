import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { setStage } from './stage.js';
import { runStep, steps } from './steps.js';

const interrupt = new AbortController();
const interrupted = once(interrupt.signal, 'abort');
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());
const cleanUps: (() => unknown)[] = [];

try {
  const { values } = parseArgs({ options: { exit: { type: 'boolean' } } });
  const stage = await setStage((cleanUp) => cleanUps.unshift(cleanUp));
  console.log(`Hookseal tour

  sender    ${stage.senderUrl}  (apps/server)
  receiver  ${stage.receiverUrl}  (examples/express-receiver.ts)
`);
  for (const step of steps) console.log(await runStep(stage, step, interrupt.signal));

  if (!values.exit) {
    const event = JSON.stringify({ type: 'order.paid', data: { hello: 'world' } });
    console.log(`
Both are still running, until Ctrl-C. See these deliveries in the console:

${stage.consoleUrl}

Or send an event from another terminal:

curl ${stage.apiUrl}/events -H 'authorization: ${stage.authorization}' -H 'content-type: application/json' -d '${event}'
`);
    await interrupted;
  }
} catch (error) {
  console.error(interrupt.signal.aborted ? 'Stopped before the tour ended.' : `✗ ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
