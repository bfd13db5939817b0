import {
  createSigner,
  encode,
  HOUR_SECONDS,
  isStandardWebhooks,
  requireOption,
  type Scheme,
  sha256Hex,
  toBytes,
  type UnsignedMessage,
  type WireScheme,
} from '@hookseal/protocol';
import { base64url, type JWTPayload, SignJWT } from 'jose';
import { toBase64 } from '../keys/base64.js';
import { RSA } from '../keys/rsa-signature.js';
import type { appleAppStore } from '../providers/apple-app-store.js';
import { APP_PARTS, NESTED_TOKENS } from '../providers/apple-notification.js';
import { type awsSns, snsRootUrl } from '../providers/aws-sns.js';
import { snsContent } from '../providers/aws-sns-message.js';
import { GOOGLE_ISSUER, type googlePubSub } from '../providers/google-pubsub.js';
import { jsonOf } from '../providers/nested-json.js';
import { PAYPAL_ALGORITHM, PAYPAL_HEADERS, type paypal, paypalContent } from '../providers/paypal.js';
import { PLAID_HEADER } from '../providers/plaid.js';
import type { StandIn } from './stand-in.js';
import type { StandInKeys } from './stand-in-keys.js';

type Signed = ReturnType<StandIn['sign']>;
type Signer<Factory extends (options: never) => { boundTo: unknown }> = (
  keys: StandInKeys,
  message: UnsignedMessage,
  boundTo: ReturnType<Factory>['boundTo'],
) => Signed;

/** Signs as the scheme's provider does. The body is the payload as a handler gets it, and is wrapped here. */
export async function signAs(keys: StandInKeys, scheme: Scheme, message: UnsignedMessage): Signed {
  if (isStandardWebhooks(scheme)) {
    return {
      headers: await createSigner({
        scheme: scheme as WireScheme,
        keys: [{ id: keys.id, secret: keys.ed25519.secret }],
      }).sign(message),
    };
  }
  const signer = SIGNERS[scheme.name];
  requireOption(signer && 'boundTo' in scheme, `The ${scheme.name} scheme needs no stand-in. Pass its secret.`);
  return signer(keys, message, scheme.boundTo as never);
}

const asPayPal: Signer<typeof paypal> = async (keys, { body, timestampMs }, { webhookId }) => {
  const [id, time] = [crypto.randomUUID(), new Date(timestampMs).toISOString().replace(/\.\d+/, '')];
  const headers = {
    [PAYPAL_HEADERS.id]: id,
    [PAYPAL_HEADERS.time]: time,
    [PAYPAL_HEADERS.signature]: await signRsa(keys, await paypalContent(id, time, webhookId, toBytes(body))),
    [PAYPAL_HEADERS.certificate]: `https://api.paypal.com/v1/notifications/certs/CERT-${keys.id}`,
    [PAYPAL_HEADERS.algorithm]: PAYPAL_ALGORITHM,
  };
  return { headers };
};

const asSns: Signer<typeof awsSns> = async (keys, message, { topicArns }) => {
  const { data = {}, ...given } = payloadOf(message);
  const TopicArn = String(given.TopicArn ?? topicArns[0]);
  const fields = {
    Type: 'Notification',
    MessageId: message.id,
    TopicArn,
    Message: asText(data),
    Timestamp: new Date(message.timestampMs).toISOString(),
    ...(/Confirmation$/.test(String(given.Type)) && { Token: keys.id, SubscribeURL: snsRootUrl(TopicArn) }),
    SigningCertURL: `${snsRootUrl(TopicArn)}SimpleNotificationService-${keys.id}.pem`,
    ...given,
    SignatureVersion: '2',
  };
  const body = JSON.stringify({ ...fields, Signature: await signRsa(keys, snsContent(fields)) });
  return { headers: { 'content-type': 'text/plain; charset=UTF-8', 'x-amz-sns-message-type': fields.Type }, body };
};

const asPubSub: Signer<typeof googlePubSub> = async (keys, message, { audience, serviceAccount }) => {
  const iat = Math.floor(message.timestampMs / 1000);
  const account = { email: serviceAccount, email_verified: true };
  const token = await new SignJWT({ iss: GOOGLE_ISSUER, aud: audience, ...account, iat, exp: iat + HOUR_SECONDS })
    .setProtectedHeader({ alg: 'RS256', kid: keys.id, typ: 'JWT' })
    .sign(keys.rsa.key);
  const { data = {}, ...given } = payloadOf(message);
  const digits = toBase64(base64url.encode(asText(data)));
  const padded = digits.padEnd(Math.ceil(digits.length / 4) * 4, '=');
  const envelope = {
    subscription: 'projects/stand-in/subscriptions/push',
    ...given,
    message: { messageId: message.id, data: padded, ...Object(given.message) },
  };
  return { headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(envelope) };
};

async function asPlaid(keys: StandInKeys, { body, timestampMs }: UnsignedMessage): Signed {
  const claims = { iat: Math.floor(timestampMs / 1000), request_body_sha256: await sha256Hex(body) };
  return { headers: { [PLAID_HEADER]: await signEs256(keys, { kid: keys.id, typ: 'JWT' }, claims) } };
}

const asApple: Signer<typeof appleAppStore> = async (keys, message, { bundleId, appAppleId, environment }) => {
  const signedDate = message.timestampMs;
  const sign = (claims: object) => signEs256(keys, { x5c: keys.appleChain }, { signedDate, ...claims });
  const app = {
    bundleId,
    appAppleId: appAppleId && Number(appAppleId),
    environment: environment === 'production' ? 'Production' : 'Sandbox',
  };
  const given = payloadOf(message);
  const partName = APP_PARTS.find((name) => name in given) ?? 'data';
  const part = { ...app, ...Object(given[partName]) };
  for (const [, signed, decoded] of NESTED_TOKENS) {
    if (part[decoded])
      Object.assign(part, { [signed]: await sign({ ...app, ...part[decoded] }), [decoded]: undefined });
  }
  const defaults = { notificationType: 'TEST', notificationUUID: message.id, version: '2.0' };
  const signedPayload = await sign({ ...defaults, ...given, [partName]: part });
  return { headers: {}, body: JSON.stringify({ signedPayload }) };
};

const SIGNERS: Record<string, (keys: StandInKeys, message: UnsignedMessage, boundTo: never) => Signed> = {
  paypal: asPayPal,
  awsSns: asSns,
  googlePubSub: asPubSub,
  plaid: asPlaid,
  appleAppStore: asApple,
};

function payloadOf({ body }: UnsignedMessage): Record<string, unknown> {
  const payload = jsonOf(body);
  requireOption(
    typeof payload === 'object' && payload !== null && !Array.isArray(payload),
    'For this scheme, body must be an object: the payload as the handler gets it, such as { data }.',
  );
  return payload as Record<string, unknown>;
}

const asText = (data: unknown) => (typeof data === 'string' ? data : JSON.stringify(data));

async function signRsa({ rsa }: StandInKeys, content: string): Promise<string> {
  return encode(new Uint8Array(await crypto.subtle.sign(RSA, rsa.key, toBytes(content))), 'base64');
}

function signEs256({ p256 }: StandInKeys, header: object, claims: JWTPayload): Promise<string> {
  return new SignJWT(claims).setProtectedHeader({ alg: 'ES256', ...header }).sign(p256.key);
}
