import type { InboxEventDetail, Inspector } from '@hookseal/verifier';
import { bodyField } from '../input/bytes.js';
import { parseOptions, TEXT } from '../input/options.js';
import { type Command, UsageError } from '../terminal/command.js';
import { printableLine, toJson } from '../terminal/printable.js';
import { describeEvent, FAILED_ADVICE } from './describe.js';
import { findEvent } from './find-event.js';
import { INBOX_OPTIONS, withInspector } from './open.js';

type Result = { json: object; text: string } | { error: { code: 'not_found' | 'wrong_state'; message: string } };

const NOT_FOUND: Result = {
  error: {
    code: 'not_found',
    message:
      'The inbox has no such event. Pass its id, or its identity and --source. An event that was refused, or that no route handles, is not kept.',
  },
};

function onOneEvent(act: (event: InboxEventDetail, inspector: Inspector) => Promise<Result>): Command {
  return async (args, terminal) => {
    const { values, positionals } = parseOptions(args, { ...INBOX_OPTIONS, source: TEXT }, 1);
    const name = positionals[0]?.trim();
    if (!name) throw new UsageError('Name the event, as "hookseal inbox list" shows it.');
    const result = await withInspector(values, terminal, async (inspector) => {
      const event = await findEvent(inspector, name, values.source?.trim());
      return event ? act(event, inspector) : NOT_FOUND;
    });
    if ('text' in result) {
      terminal.out(values.json ? toJson({ ok: true, ...result.json }) : result.text);
      return 0;
    }
    if (values.json) terminal.out(toJson({ ok: false, ...result }));
    else terminal.err(`hookseal: ${result.error.message}`);
    return 1;
  };
}

function mending(action: 'retry' | 'rerun' | 'discard', done: string, rule: string): Command {
  return onOneEvent(async ({ source, identity, id }, inspector) => {
    if (await inspector[action]({ source, identity })) {
      return { json: { source, identity, id }, text: printableLine(`${id ?? identity} of ${source} ${done}`) };
    }
    // The event is read again, since a worker may have changed its state in the meantime.
    const event = await inspector.get({ source, identity });
    if (!event) return NOT_FOUND;
    const state =
      event.state === 'waiting' && !event.dueAt ? 'waiting behind an earlier one with its ordering key' : event.state;
    const advice = event.state === 'failed' ? FAILED_ADVICE : rule;
    return { error: { code: 'wrong_state', message: `Nothing was changed, because the event is ${state}. ${advice}` } };
  });
}

// The JSON output has the body's text and not the parsed payload, because parsing could round a large number.
export const show = onOneEvent(async (event) => {
  const { body, payload: _payload, ...facts } = event;
  return { json: { ...facts, ...(body && bodyField(Buffer.from(body))) }, text: describeEvent(event) };
});

export const retry = mending(
  'retry',
  'is due now.',
  'retry is for an event that waits for its next attempt, and rerun for a dead one.',
);
export const rerun = mending(
  'rerun',
  'is waiting for a worker, with a fresh set of attempts.',
  'rerun is for a dead event, and retry for a waiting one.',
);
export const discard = mending(
  'discard',
  'is removed. A new copy of it would run.',
  'discard is for a waiting, failed or dead event.',
);
