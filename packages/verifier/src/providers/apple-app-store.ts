import { checkOptionNames, DAY_SECONDS, HOUR_SECONDS, textAt } from '@hookseal/protocol';
import { appOf, decodeNotification, signedMsOf } from './apple-notification.js';
import { APPLE_ROOT } from './apple-root.js';
import { type BoundScheme, type Environment, environmentOf, notAuthentic, textOption } from './bound-scheme.js';
import { jsonOf } from './nested-json.js';

export interface AppleAppStoreOptions {
  /** The app's bundle id, such as `com.example.app`. */
  bundleId: string | undefined;
  /** The app's Apple ID in App Store Connect. Required in production. The sandbox does not send it. */
  appAppleId?: number | string | undefined;
  /** The environment whose notifications are accepted. */
  environment: Environment | Capitalize<Environment>;
  /** For tests: the certificate to trust in place of Apple's root, as PEM. */
  rootCertificate?: string | undefined;
}

/** The app whose notifications a scheme accepts: its options, once checked. */
export interface AppleApp {
  bundleId: string;
  appAppleId: string | undefined;
  environment: Environment;
}

/**
 * App Store Server Notifications, version 2. The payload is the decoded notification, with `data.transactionInfo` and
 * `data.renewalInfo`. The type is `notificationType`, then a dot and `subtype` if it has one.
 *
 * @example
 * const scheme = appleAppStore({ bundleId: 'com.example.app', appAppleId: 1234567890, environment: 'production' });
 */
export function appleAppStore(options: AppleAppStoreOptions): BoundScheme<AppleApp> {
  checkOptionNames("appleAppStore()'s argument", options, ['bundleId', 'appAppleId', 'environment', 'rootCertificate']);
  const bundleId = textOption('bundleId', options.bundleId, /^[\w.-]+$/, "the app's, such as com.example.app");
  const environment = environmentOf(options.environment);
  const appAppleId =
    environment === 'production'
      ? textOption('appAppleId', String(options.appAppleId), /^[1-9]\d*$/, "the app's Apple ID, which is a number")
      : undefined;
  const root = textOption('rootCertificate', options.rootCertificate ?? APPLE_ROOT, /./, 'a certificate, as PEM');
  const app = { bundleId, appAppleId, environment };
  return {
    name: 'appleAppStore',
    boundTo: app,
    secret: 'none',
    headerNames: [],
    identity: 'signed',
    layout: {
      id: [['notificationUUID']],
      type: [['notificationType']],
      action: ['subtype'],
      subject: [['data', 'transactionInfo', 'originalTransactionId']],
    },
    typeSeparator: '.',
    unwrap: decodeNotification,
    retrySeconds: (1 + 12 + 24 + 48 + 72) * HOUR_SECONDS,
    signsAfresh: false,
    toleranceSeconds: 9 * DAY_SECONDS,
    acceptedStatuses: [200, 201, 202, 203, 204, 205, 206],

    checkWith:
      () =>
      async ({ body, nowMs }) => {
        const token = textAt(jsonOf(body), ['signedPayload']) ?? '';
        const { headerOf, verifyJwt } = await import('../keys/jwt.js');
        const { appStoreKey } = await import('./apple-chain.js');
        const [header, signedMs] = [headerOf(token, 'ES256'), signedMsOf(token)];
        if (!header || !Number.isFinite(signedMs)) {
          throw notAuthentic(
            'The body has no valid signedPayload. Choose version 2 notifications in App Store Connect.',
          );
        }
        const key = await appStoreKey(header.x5c, root, signedMs);
        const named = appOf(await verifyJwt(token, key, 'ES256', { currentDate: new Date(nowMs) }));
        for (const name of ['bundleId', 'environment', 'appAppleId'] as const) {
          if (app[name] === undefined || app[name] === named[name]) continue;
          throw notAuthentic(`The notification is Apple's, but for another \`${name}\`. Check that option.`);
        }
        return { timestampMs: signedMs, signatureVersion: 'ES256' };
      },
  };
}
