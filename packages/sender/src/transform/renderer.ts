import type { Context } from '../context.js';
import { SenderError } from '../model/errors.js';
import type { TransformChoice } from '../model/features.js';
import type { Message } from '../model/job.js';
import { isPreset, type Transform, type TransformEvent } from '../model/options.js';
import { eventOf } from './event.js';
import { failure } from './limits.js';
import { PRESETS } from './presets.js';
import { withBody, withResult } from './result.js';

/**
 * Gives the message as it is to be sent. A failure is a dead letter, and the tenant reads the message of a `SenderError`.
 * A template that is still waiting for its turn is dropped once `isWanted` says no.
 */
export type Render = (message: Message, isWanted?: () => boolean) => Message | Promise<Message>;

let pool: Promise<typeof import('./template-pool.js')> | undefined;

export function rendererFor({ settings, signals }: Context, tenant: string, choice: TransformChoice): Render {
  if (typeof choice !== 'string') {
    const { template } = choice;
    return async (message, isWanted) => {
      pool ??= import('./template-pool.js');
      return withBody(message, await (await pool).templatePool.render({ template, tenant, message }, isWanted));
    };
  }
  if (isPreset(choice)) {
    return (message) => withBody(message, JSON.stringify(PRESETS[choice](eventOf(message, tenant))), null, true);
  }

  const run = settings.transforms.find(({ name }) => name === choice)?.run;
  return async (message) => {
    try {
      if (!run) throw failure(`This process has no transform named ${choice}. Add it to createSender({ transforms }).`);
      return withResult(message, await call(run, choice, eventOf(message, tenant), settings.transformTimeoutSeconds));
    } catch (error) {
      // Only the operator can mend these failures, so each is reported to the operator.
      const shown = error instanceof SenderError ? error : threw(choice, error);
      signals.report(shown.cause ?? shown);
      throw shown;
    }
  };
}

const threw = (name: string, cause: unknown) =>
  failure(`The transform ${name} failed. The operator's log has the cause.`, cause);

async function call(run: Transform, name: string, event: TransformEvent, seconds: number): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  const late = Symbol();
  let result: unknown;
  try {
    result = run(event);
    if (typeof Object(result).then !== 'function') return result;
    const deadline = new Promise((resolve) => {
      timer = setTimeout(resolve, seconds * 1000, late);
    });
    result = await Promise.race([result, deadline]);
  } catch (error) {
    // Even a SenderError from inside the function may be about another tenant.
    throw threw(name, error);
  } finally {
    clearTimeout(timer);
  }
  if (result === late) throw failure(`The transform ${name} took over ${seconds} s.`);
  return result;
}
