import { z } from 'zod';
import { type Credentials, credentialsContext, openCredentials, showCredentials } from '../../auth/credentials.js';
import { readTlsMaterial } from '../../auth/tls-material.js';
import type { Context } from '../../context.js';
import { headersContext } from '../../keys/keyring.js';
import { hasCode, SenderError } from '../../model/errors.js';
import type { ShownCredentials } from '../../model/features.js';
import { checkGivenUrl } from './given-url.js';
import { type Current, setting } from './setting.js';

const MAX_PEM_CHARACTERS = 65_536;

const oneLine = (most: number) =>
  z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(most)
    .regex(/^[^\p{Cc}\p{Cf}\p{Cs}]*$/u, 'must not hold a line break or an invisible character');

const oauth2 = z.strictObject({
  tokenUrl: z.string(),
  clientId: oneLine(1024),
  clientSecret: oneLine(4096),
  scope: z
    .string()
    .max(2048)
    .overwrite((text) => text.trim().replace(/\s+/g, ' '))
    .regex(/^[\x20-\x7e]*$/, 'must be printable ASCII')
    .nullish(),
});

const pem = z
  .union([z.string(), z.instanceof(Uint8Array)], 'must be PEM text')
  .transform((value) => (typeof value === 'string' ? value : Buffer.from(value).toString()))
  .pipe(z.string().max(MAX_PEM_CHARACTERS).trim())
  .meta({ type: 'string' })
  .optional();

const fields = {
  oauth2: oauth2.nullish(),
  tls: z.strictObject({ cert: pem, key: pem, ca: pem }).nullish(),
};

type Given = z.output<z.ZodObject<typeof fields>>;

function refuse(message: string): never {
  throw new SenderError('invalid_input', message);
}

const originOf = (url: string | undefined) => (url ? new URL(url).origin : undefined);

function checkTokenUrl(context: Context, url: string, { allowlist, profile }: Current): string {
  try {
    return checkGivenUrl(context, { url, allowlist: JSON.parse(allowlist), profile: profile ?? undefined }).url;
  } catch (error) {
    if (!hasCode(error, 'url_refused')) throw error;
    const why =
      error.rule === 'userinfo' ? 'Give its user name and password as clientId and clientSecret.' : error.message;
    throw new SenderError('url_refused', `oauth2.tokenUrl: ${why}`, { rule: error.rule });
  }
}

/**
 * Refuses a change of URL that would take kept credentials along. Otherwise whoever may edit a URL could collect tokens
 * at a server of their own, or call any host with the client certificate.
 */
function checkNothingIsCarried(kept: ShownCredentials, known: (string | undefined)[], url: string, tokenUrl?: string) {
  const names = (['oauth2', 'tls'] as const).filter((name) => kept[name]).join(' and ');
  if (names && originOf(url) !== originOf(known[0])) {
    refuse(
      `The endpoint's credentials are not carried to another host. Give ${names} again with the new url, or null.`,
    );
  }
  if (kept.tls?.hasCertificate && tokenUrl && !known.map(originOf).includes(originOf(tokenUrl))) {
    refuse(
      "The endpoint's client certificate is not carried to another token server. Give tls again with oauth2, or null.",
    );
  }
}

function checkNoAuthorization({ keyring }: Context, { id, headers }: Current): void {
  if (headers && 'authorization' in JSON.parse(keyring.open(headers, headersContext(id)))) {
    refuse(
      'oauth2 writes the Authorization header, so it cannot be combined with a custom one. Remove one of the two.',
    );
  }
}

function sealedColumns({ keyring }: Context, id: string, credentials: Credentials) {
  if (!credentials.oauth2 && !credentials.tls) return { credentials: null, shown_credentials: null };
  return {
    credentials: keyring.seal(JSON.stringify(credentials), credentialsContext(id)),
    shown_credentials: JSON.stringify(showCredentials(credentials)),
  };
}

/** What the endpoint has, and the part of it that a change leaves in place. */
function keptBy(given: Given, current: Current): { had: ShownCredentials; kept: ShownCredentials } {
  const had: ShownCredentials = { oauth2: null, tls: null, ...JSON.parse(current.shown_credentials ?? '{}') };
  const kept = {
    oauth2: given.oauth2 === undefined ? had.oauth2 : null,
    tls: given.tls === undefined ? had.tls : null,
  };
  return { had, kept };
}

export const credentialsSetting = setting({
  fields,
  columns(given, { context, current, next, scheme }) {
    if (!current.credentials && !given.oauth2 && !given.tls) return {};
    const { had, kept } = keptBy(given, current);
    const [client, hasTls] = [given.oauth2 ?? kept.oauth2, Boolean(given.tls ?? kept.tls)];
    if ((client || hasTls) && (next.is_pull || !next.url)) {
      refuse(
        'oauth2 and tls are for an endpoint that has a url. A pull endpoint has none, so leave them out or give null.',
      );
    }

    // The token URL is checked again only if it, the profile or the allowlist may have changed. So a policy that was
    // narrowed since does not block a change to something else.
    const isMoved = given.oauth2 || next.profile !== current.profile || next.allowlist !== current.allowlist;
    const tokenUrl = client && isMoved ? checkTokenUrl(context, client.tokenUrl, next) : client?.tokenUrl;
    checkNothingIsCarried(kept, [current.url, had.oauth2?.tokenUrl], next.url, tokenUrl);
    if (hasTls && ![next.url, tokenUrl].some((url) => url?.startsWith('https:'))) {
      refuse('tls has no effect over plain HTTP. Use an https:// url, or remove tls.');
    }
    if (client && scheme.headerNames.some((name) => name.toLowerCase() === 'authorization')) {
      refuse(`The ${scheme.name} scheme writes the Authorization header, so it cannot be combined with oauth2.`);
    }
    if (client && (given.oauth2 || next.headers !== current.headers)) checkNoAuthorization(context, next);
    if (given.oauth2 === undefined && given.tls === undefined) return {};

    // The stored credentials are decrypted only if a part of them is kept, so that credentials under a lost master key
    // can be replaced.
    const credentials = kept.oauth2 || kept.tls ? openCredentials(context.keyring, current) : {};
    if (given.tls !== undefined)
      credentials.tls = given.tls ? readTlsMaterial(given.tls, context.settings.now()) : undefined;
    if (given.oauth2 !== undefined) {
      credentials.oauth2 =
        given.oauth2 && tokenUrl ? { ...given.oauth2, tokenUrl, scope: given.oauth2.scope || undefined } : undefined;
    }
    return sealedColumns(context, current.id, credentials);
  },
});
