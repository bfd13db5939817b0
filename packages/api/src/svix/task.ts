import { z } from 'zod';

/** The kinds of task, keyed by the word that stands in a task's id. Each has Svix's name for the task, and for what it counts. */
const KINDS = {
  recover: ['endpoint.recover', 'messagesSent'],
  replay: ['endpoint.replay', 'messagesSent'],
  bulk: ['endpoint.bulk-replay', 'messagesSent'],
  purge: ['application.purge_content', 'messagesPurged'],
} as const;
type Kind = keyof typeof KINDS;

export const taskOut = z.object({
  id: z.string(),
  status: z.literal('finished'),
  task: z.string(),
  data: z.record(z.string(), z.int()),
  updatedAt: z.date(),
});

/** A task's id is made of its kind and a replay's id. The request that returns a task has already done its work. */
export function toSvixTask(kind: Kind, { id, total, createdAt }: { id: string; total: number; createdAt: Date }) {
  const [task, counted] = KINDS[kind];
  return {
    id: id.replace('rpl', `qtask_${kind}`),
    status: 'finished' as const,
    task,
    data: { [counted]: total },
    updatedAt: createdAt,
  };
}

export function parseTaskId(id: string): { kind: Kind; replayId: string } | undefined {
  const [, kind = '', rest] = /^qtask_([a-z]+)_(\w+)$/.exec(id.toLowerCase()) ?? [];
  return Object.hasOwn(KINDS, kind) ? { kind: kind as Kind, replayId: `rpl_${rest}` } : undefined;
}
