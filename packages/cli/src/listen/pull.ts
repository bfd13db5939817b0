import { createPullReader, type PulledEvent } from '@hookseal/verifier/pull';
import { bodyField } from '../input/bytes.js';
import { withLength } from '../relay/headers.js';
import { InputError, type Terminal, UsageError } from '../terminal/command.js';
import { printableLine, toJson } from '../terminal/printable.js';
import { describeArrival } from './describe.js';
import { type Listener, settle } from './handle.js';

interface Flags {
  pull?: string | undefined;
  json?: boolean | undefined;
}

/** These options concern the listening port or a request's URL, so they do not apply with `--pull`. */
const FOR_A_PORT = ['port', 'host', 'public-url', 'verify-token'];

/** Reads a pull endpoint until the user interrupts, and treats each event as a request that has come. */
export async function listenByPulling(
  flags: Flags,
  listener: Listener,
  terminal: Terminal,
  stop: AbortController,
): Promise<0> {
  const stray = FOR_A_PORT.find((name) => name in flags);
  if (stray) throw new UsageError(`--${stray} does nothing with --pull, which opens no port.`);
  const token = terminal.env.HOOKSEAL_PULL_TOKEN?.trim();
  if (!token) throw new UsageError('--pull needs HOOKSEAL_PULL_TOKEN: an API key with the scope events:pull.');
  let complaint: string | undefined;
  const reader = createPullReader({
    from: { url: flags.pull, token },
    onError({ message }) {
      if (message !== complaint) terminal.err(`hookseal: ${printableLine(message)} Trying again.`);
      complaint = message;
    },
  });
  await reader.check().catch(({ message }: Error) => {
    throw new InputError(message);
  });

  async function pass(event: PulledEvent): Promise<boolean> {
    const [method, target, body, receivedMs] = ['POST', '/', Buffer.from(event.body), Date.now()];
    const request = { method, target, headers: withLength(Object.entries(event.headers), method, body), body };
    const facts = { time: new Date(receivedMs).toISOString(), method, path: target };
    const arrival = { ...facts, ...(await settle(request, receivedMs, listener, () => {})) };
    terminal.out(flags.json ? toJson({ ...arrival, ...bodyField(body) }) : describeArrival({ ...arrival, body }));
    complaint = undefined;
    return arrival.status >= 200 && arrival.status < 300;
  }

  const interrupted = terminal.interrupted();
  const [pulling, verifies] = [flags.pull?.trim() as string, listener.receiver.secret !== undefined];
  // The printed URL leaves out the query, which may hold a token.
  const forward = listener.forward && listener.forward.url.origin + listener.forward.url.pathname.replace(/^\/$/, '');
  const banner = [
    `Pulling from ${printableLine(pulling)}${verifies ? '' : '. There is no secret, so nothing is verified.'}`,
    ...(forward ? [`Forwarding every event to ${forward}`] : []),
  ];
  const scheme = listener.receiver.scheme.name;
  terminal.out(flags.json ? toJson({ pulling, scheme, verifies, forward }) : `${banner.join('\n')}\n`);
  reader.start(pass);

  await interrupted;
  const stopped = reader.stop();
  stop.abort();
  await stopped;
  return 0;
}
