import { asHeaderText, credentialHeader, presents } from '../credential.js';
import { encode } from '../encoding.js';
import { headerValue, optionalHeader } from '../headers.js';
import type { HeaderLookup } from '../message.js';
import { textAt } from '../payload-path.js';
import type { CheckedScheme, Proof, UncheckedRequest } from '../scheme.js';
import { standard } from '../schemes/standard.js';
import { BASE64 } from '../secrets.js';
import { createSigner } from '../signer.js';
import { importVerifyingKeys } from '../verifying-key.js';

const TOKEN = 'x-gitlab-token';
const SIGNATURE = 'webhook-signature';
const KEY = 'idempotency-key';
const EVENT = 'x-gitlab-event';
const TYPE_PATHS = [['object_kind'], ['event_name'], ['event_type']];

/**
 * GitLab's project, group and system hooks. The secret is the signing token, which starts with `whsec_`, or else the
 * secret token. A secret token is only presented, so it covers nothing in the request.
 *
 * @example
 * createVerifier({ scheme: gitlab, secret });
 */
export const gitlab: CheckedScheme = {
  name: 'gitlab',
  headerNames: [TOKEN, KEY, EVENT, 'webhook-id', 'webhook-timestamp', SIGNATURE],
  // With a secret token the id is not signed. It is still trusted, because anyone who could change it has also seen the
  // token.
  identity: 'signed',
  coversBody: false,
  signsAfresh: true,
  maxBodyBytes: 25 * 1024 * 1024,
  typeSeparator: '_',
  layout: {
    id: [],
    type: TYPE_PATHS,
    subject: [['object_attributes', 'id'], ['build_id']],
    typeOf: (payload) => TYPE_PATHS.map((path) => textAt(payload, path)).find(Boolean),
  },
  secret: 'required',
  formatSecret: (key) => `whsec_${encode(key, 'base64')}`,

  checkWith(secret = '', label) {
    const [key] = isSigningToken(secret) ? importVerifyingKeys(standard, secret, label) : [];
    return async (request) => {
      const { header } = request;
      const isSigned = header(SIGNATURE) !== undefined;
      if (key && isSigned) {
        const claims = standard.read(header, request);
        const values = claims.signatures.map(({ value }) => value);
        if (!(await key.matches(standard.content(claims, request), values))) return undefined;
        return { id: claims.id, type: typeIn(header), timestampMs: claims.timestampMs, signatureVersion: 'v1' };
      }
      // A signed request with no token is a mismatch and not an error, because another of the receiver's secrets may be
      // its signing token.
      return isSigned && header(TOKEN) === undefined ? undefined : checkToken(request, secret);
    };
  },

  async sign(message, secret = '') {
    const proof = isSigningToken(secret)
      ? await createSigner({ keys: [{ secret }] }).sign(message)
      : { [TOKEN]: asHeaderText(secret) };
    return { headers: { ...proof, [KEY]: headerValue('id', message.id) } };
  },
};

const isSigningToken = (secret: string) => /^whsec_./.test(secret) && BASE64.test(secret.slice('whsec_'.length));

async function checkToken({ header }: UncheckedRequest, secret: string): Promise<Proof | undefined> {
  const given = credentialHeader(
    header,
    TOKEN,
    `${SIGNATURE} is missing too. Give the webhook a signing or a secret token.`,
  );
  if (!(await presents(given, secret))) return undefined;
  const id = optionalHeader(header, 'webhook-id') ?? optionalHeader(header, KEY);
  return { id, type: typeIn(header), signatureVersion: 'token' };
}

/** A custom template can leave the type out of the body. The header then gives it: "Tag Push Hook" is `tag_push`. */
function typeIn(header: HeaderLookup): string | undefined {
  const words = optionalHeader(header, EVENT)
    ?.toLowerCase()
    .replace(/^confidential | hook$/g, '');
  return words === 'job' ? 'build' : words?.replaceAll(' ', '_');
}
