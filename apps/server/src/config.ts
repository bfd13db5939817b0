import { z } from 'zod';
import type { ServerOptions } from './server.js';

const PORT_RULE = 'must be a whole number from 0 to 65535';

/** Compose files and shells leave unset variables as empty strings, and pasted values carry whitespace. */
function variable<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => (typeof value === 'string' && value.trim()) || undefined, schema.optional());
}

const environment = z.object({
  PORT: variable(z.string().regex(/^\d+$/, PORT_RULE).transform(Number).pipe(z.number().max(65_535, PORT_RULE))),
  HOOKSEAL_DATA_DIR: variable(z.string()),
  HOOKSEAL_ADMIN_TOKEN: variable(z.string()),
  HOOKSEAL_ALLOW_LOOPBACK: variable(z.stringbool({ error: 'must be true or false' })),
});

/** Reads the server's options from environment variables, and throws naming each bad one. */
export function optionsFromEnv(env: NodeJS.ProcessEnv): ServerOptions {
  const { data, error } = environment.safeParse(env);
  if (error) throw new Error(error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`).join(' '));
  return {
    port: data.PORT,
    dataDir: data.HOOKSEAL_DATA_DIR,
    adminToken: data.HOOKSEAL_ADMIN_TOKEN,
    allowLoopback: data.HOOKSEAL_ALLOW_LOOPBACK,
  };
}
