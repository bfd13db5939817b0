import { createContext, Script } from 'node:vm';
import type { Template } from 'liquidjs';
import { SenderError } from '../model/errors.js';
import type { Message } from '../model/job.js';
import { eventOf } from './event.js';
import { checkTemplate, parseTemplate, renderTemplate } from './template.js';

/** No further order is begun after this long, so that the answers so far go back. */
const TURN_MS = 5;
const MARGIN = 1.25;
const CACHED_CHARACTERS = 512 * 1024;

export interface Order {
  template: string;
  tenant: string;
  message: Message;
}

/** What a template process is asked to do at one time. No order may take more than `cpuMs`. */
export interface Turn {
  orders: Order[];
  cpuMs: number;
}

/** With neither `json` nor `error`, the order ran out of time. */
export interface Answer {
  cpuMs: number;
  json?: string;
  error?: string;
}

const parsed = new Map<string, Template[]>();
let cachedCharacters = 0;
// This is no sandbox. A script's timeout is the one way to interrupt synchronous code, even inside a single filter.
const interruptible = { script: new Script('work()'), context: createContext({}) };

/** Answers the first orders, and at least one. */
export function takeTurn({ orders, cpuMs }: Turn): Answer[] {
  const answers: Answer[] = [];
  let begunAt = 0;
  interruptible.context.work = () => {
    const until = performance.now() + TURN_MS;
    for (const order of orders) {
      begunAt = cpuNow();
      answers.push({ ...fill(order), cpuMs: cpuNow() - begunAt });
      if (performance.now() > until) return;
    }
  };
  // The timeout measures wall-clock time. An order that had to wait for the processor is begun again, with a timeout
  // that much longer.
  let timeout = Math.ceil(cpuMs * MARGIN) + TURN_MS;
  while (answers.length === 0) {
    begunAt = cpuNow();
    try {
      interruptible.script.runInContext(interruptible.context, { timeout });
    } catch (error) {
      if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      const usedMs = cpuNow() - begunAt;
      // The timeout can strike just after an answer, so an order is blamed only if it was the first of the turn.
      if (usedMs >= cpuMs && answers.length === 0) answers.push({ cpuMs: usedMs });
      timeout = Math.ceil(timeout * MARGIN * Math.min(8, cpuMs / usedMs));
    }
  }
  return answers;
}

function fill({ template, tenant, message }: Order): Omit<Answer, 'cpuMs'> {
  try {
    return { json: renderTemplate(parsed.get(template) ?? remember(template), eventOf(message, tenant)) };
  } catch (error) {
    return {
      error: error instanceof SenderError ? error.message : 'The template could not be run.',
    };
  }
}

function remember(source: string): Template[] {
  checkTemplate(source);
  const template = parseTemplate(source);
  if (cachedCharacters > CACHED_CHARACTERS) {
    parsed.clear();
    cachedCharacters = 0;
  }
  cachedCharacters += source.length;
  parsed.set(source, template);
  return template;
}

function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
