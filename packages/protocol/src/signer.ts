import type { Awaitable, Sign } from './crypto/backend.js';
import { platform } from './crypto/platform.js';
import { isBytes } from './encoding.js';
import { WebhookError } from './errors.js';
import type { UnsignedMessage } from './message.js';
import { checkKeyList, checkOptionNames, checkWireScheme, requireOption } from './options.js';
import type { Algorithm, Envelope, Signature, WireScheme } from './scheme.js';
import { standard } from './schemes/standard.js';
import { importPairKey, invalidSecret, parseSecret } from './secrets.js';

/** The options of `createSigner()`. */
export interface SignerOptions {
  /** Default: `standard`. */
  scheme?: WireScheme | undefined;
  /** A format with room for several signatures signs with every key, in order. The others sign with the first. */
  keys: readonly { id?: string | undefined; secret: string }[];
}

/** What `createSigner()` returns. */
export interface Signer {
  /** The headers to send, by lower-case name. A promise only where node:crypto is absent. */
  sign(message: UnsignedMessage): Awaitable<Record<string, string>>;
}

interface SigningKey {
  id: string | undefined;
  algorithm: Algorithm;
  sign: Sign;
}

/**
 * Parses the keys once, and throws if one is unusable.
 *
 * @example
 * const signer = createSigner({ keys: [{ id: 'key_1', secret }] });
 * const headers = await signer.sign({ id: 'msg_1', timestampMs: Date.now(), body });
 */
export function createSigner(options: SignerOptions): Signer {
  checkOptionNames("createSigner()'s argument", options, ['scheme', 'keys']);
  const { scheme = standard } = options;
  checkWireScheme(scheme);
  checkKeyList(options.keys, ['id', 'secret']);
  const imported = options.keys.map(({ id, secret }, index) => importKey(scheme, id, secret, `keys[${index}].secret`));
  const keys = scheme.signsWithEveryKey ? imported : imported.slice(0, 1);
  requireOption(
    keys.every((key) => key.id === undefined) || keys.every((key) => key.id !== undefined),
    'Key ids are sent in the order of the signatures, so give an id to every key or to none.',
  );

  function write(envelope: Envelope, values: readonly string[]): Record<string, string> {
    const signatures = keys.map(({ id, algorithm }, index) => ({ algorithm, keyId: id, value: values[index] }));
    return scheme.write(envelope, signatures as [Signature, ...Signature[]]);
  }

  function signEnvelope(envelope: Envelope, message: UnsignedMessage): Awaitable<Record<string, string>> {
    const content = scheme.content(envelope, message);
    const values = keys.map((key) => key.sign(content, scheme.encoding));
    if (values.every((value) => typeof value === 'string')) return write(envelope, values);
    return Promise.all(values).then((settled) => write(envelope, settled));
  }

  return {
    sign(message) {
      checkMessage(message);
      const envelope = scheme.envelope(message);
      if (envelope instanceof Promise) return envelope.then((settled) => signEnvelope(settled, message));
      return signEnvelope(envelope, message);
    },
  };
}

function importKey(scheme: WireScheme, id: string | undefined, secret: string, label: string): SigningKey {
  const [material] = parseSecret(scheme, secret, label);
  if (material.kind === 'hmac') return { id, algorithm: 'hmac', sign: platform.hmac(material.hash, material.bytes) };
  if (material.kind === 'public') {
    throw invalidSecret(label, 'is a public key, which cannot sign. Pass its private key, as generateKey() makes one.');
  }
  const { algorithm, der } = material;
  return { id, algorithm, sign: importPairKey(label, () => platform.signWith(algorithm, der)) };
}

function checkMessage({ body, timestampMs }: UnsignedMessage): void {
  if (!isBytes(body) && typeof body !== 'string') {
    throw new WebhookError('invalid_argument', 'body must be the bytes or text to send. Serialise it, then sign.');
  }
  if (typeof timestampMs !== 'number' || !(timestampMs >= 0 && timestampMs <= Number.MAX_SAFE_INTEGER)) {
    throw new WebhookError('invalid_argument', 'timestampMs must be milliseconds since 1970, such as Date.now().');
  }
}
