import type { PortalOptions } from '@hookseal/api';
import { z } from 'zod';
import { ServerError } from './errors.js';
import { ROLES, type SenderTuning, type ServerOptions } from './options.js';
import { MASTER_KEY, TOKEN, TOKEN_RULE } from './secrets.js';

const LEVELS = ['debug', 'info', 'warn', 'error', 'fatal'] as const;

/** Compose files and shells leave unset variables as empty strings, and pasted values carry whitespace. */
function variable<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => (typeof value === 'string' && value.trim()) || undefined, schema.optional());
}

const word = <const Word extends string>(words: readonly [Word, ...Word[]]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `must be one of ${words.join(', ')}`));

const url = (scheme: RegExp, example: string) =>
  z.string().refine((text) => scheme.test(text) && URL.parse(text) !== null, `must be a URL such as ${example}`);

const wholeNumber = (min: number, max: number) => {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, rule).transform(Number).pipe(z.number().min(min, rule).max(max, rule));
};

/** A variable that holds a JSON object. Its fields are checked later, by the code that uses them. */
const jsonObject = <Value>(example: string) =>
  z.string().transform((text, context) => {
    try {
      return z.record(z.string(), z.unknown()).parse(JSON.parse(text)) as Value;
    } catch {
      // The parser's own message quotes the text, which can hold a proxy's password.
      context.addIssue({ code: 'custom', message: `must be a JSON object, such as ${example}` });
      return z.NEVER;
    }
  });

const environment = z.object({
  PORT: variable(wholeNumber(0, 65_535)),
  HOOKSEAL_HOST: variable(z.union([z.ipv4(), z.ipv6()], 'must be an IP address, such as 0.0.0.0')),
  HOOKSEAL_PUBLIC_URL: variable(url(/^https?:\/\/[^?#]+$/i, 'https://webhooks.example.com')),
  HOOKSEAL_ROLE: variable(word(ROLES)),
  HOOKSEAL_DATA_DIR: variable(z.string()),
  DATABASE_URL: variable(
    z.string().regex(/^postgres(ql)?:\/\//i, 'must be a URL such as postgres://user@host/database'),
  ),
  HOOKSEAL_MAX_CONNECTIONS: variable(wholeNumber(1, 1000)),
  REDIS_URL: variable(url(/^rediss?:\/\//i, 'redis://host:6379')),
  HOOKSEAL_MASTER_KEY: variable(
    z
      .string()
      .transform((keys) => keys.split(/[\s,]+/).filter(Boolean))
      .refine(
        (keys) => keys.length > 0 && keys.every((key) => MASTER_KEY.test(key)),
        'must be the base64 of 32 bytes (openssl rand -base64 32), or several with commas between',
      ),
  ),
  HOOKSEAL_ADMIN_TOKEN: variable(z.string().regex(TOKEN, TOKEN_RULE)),
  HOOKSEAL_METRICS_TOKEN: variable(z.string().regex(TOKEN, TOKEN_RULE)),
  HOOKSEAL_ALLOW_LOOPBACK: variable(z.stringbool({ error: 'must be true or false' })),
  HOOKSEAL_SVIX_API: variable(z.stringbool({ error: 'must be true or false' })),
  HOOKSEAL_SENDER_OPTIONS: variable(jsonObject<SenderTuning>('{"retentionDays":7}')),
  HOOKSEAL_PORTAL: variable(jsonObject<PortalOptions>('{"name":"Acme"}')),
  HOOKSEAL_LOG_LEVEL: variable(word(LEVELS)),
});

export const VARIABLES = Object.keys(environment.shape);

/** Reads the server's options from environment variables, and throws naming each bad one. */
export function readEnvironment(env: NodeJS.ProcessEnv): {
  options: ServerOptions;
  logLevel: string;
  unknown: string[];
} {
  const { data, error } = environment.safeParse(env);
  if (error)
    throw new ServerError(
      'invalid_option',
      error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`).join(' '),
    );
  return {
    options: {
      port: data.PORT,
      host: data.HOOKSEAL_HOST,
      publicUrl: data.HOOKSEAL_PUBLIC_URL,
      portal: data.HOOKSEAL_PORTAL,
      role: data.HOOKSEAL_ROLE,
      dataDir: data.HOOKSEAL_DATA_DIR,
      databaseUrl: data.DATABASE_URL,
      maxConnections: data.HOOKSEAL_MAX_CONNECTIONS,
      redisUrl: data.REDIS_URL,
      masterKeys: data.HOOKSEAL_MASTER_KEY,
      adminToken: data.HOOKSEAL_ADMIN_TOKEN,
      metricsToken: data.HOOKSEAL_METRICS_TOKEN,
      allowLoopback: data.HOOKSEAL_ALLOW_LOOPBACK,
      svixApi: data.HOOKSEAL_SVIX_API,
      sender: data.HOOKSEAL_SENDER_OPTIONS,
    },
    logLevel: data.HOOKSEAL_LOG_LEVEL ?? 'info',
    // An unknown variable is not an error, since Kubernetes sets such variables for a service that is named hookseal.
    unknown: Object.keys(env).filter((name) => /^hookseal_/i.test(name) && !VARIABLES.includes(name)),
  };
}
