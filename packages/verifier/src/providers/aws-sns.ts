import { checkOptionNames, HOUR_SECONDS, requireOption, textAt, textReply } from '@hookseal/protocol';
import { download, type FetchOption, fetchOf, requireSuccess } from '../keys/download.js';
import { checkRsaSignature } from '../keys/rsa-signature.js';
import { readSnsMessage } from './aws-sns-message.js';
import { type BoundScheme, notAuthentic, textOption } from './bound-scheme.js';
import { jsonOf, publishedData } from './nested-json.js';

export interface AwsSnsOptions extends FetchOption {
  /** The topic whose messages to accept, or several. */
  topicArn: string | readonly (string | undefined)[] | undefined;
}

// The region becomes part of a host name. Its form is strict, since sns.s3-us-west-2.amazonaws.com is anyone's bucket.
const TOPIC_ARN = /^arn:aws(-cn|-us-gov)?:sns:[a-z]{2}(-gov)?-[a-z]+-\d{1,2}:\d{12}:[\w-]{1,256}$/;
const CERTIFICATE_FILE = /^SimpleNotificationService-[a-zA-Z\d]{1,64}\.pem$/;

/**
 * Amazon SNS. A receiver confirms the subscription by itself. The payload is the SNS message, with `Message` parsed
 * as `data`. `MessageAttributes` is not signed.
 *
 * @example
 * createVerifier({ scheme: awsSns({ topicArn: 'arn:aws:sns:us-east-1:123456789012:orders' }) });
 */
export function awsSns(options: AwsSnsOptions): BoundScheme<{ topicArns: readonly string[] }> {
  checkOptionNames("awsSns()'s argument", options, ['topicArn', 'fetch']);
  const topicArns = [options.topicArn]
    .flat()
    .map((arn) => textOption('topicArn', arn, TOPIC_ARN, 'like arn:aws:sns:us-east-1:123456789012:orders'));
  requireOption(topicArns.length > 0, '`topicArn` is an empty list. Pass at least one.');
  const fetch = fetchOf(options);

  function rootUrlFor(topicArn = ''): string {
    if (topicArns.includes(topicArn)) return snsRootUrl(topicArn);
    throw notAuthentic('The message is from another topic. If that one is yours too, add it to `topicArn`.');
  }

  return {
    name: 'awsSns',
    boundTo: { topicArns },
    secret: 'none',
    headerNames: [],
    identity: 'signed',
    layout: { id: [['MessageId']], type: [['Type']] },
    typeSeparator: '',
    unwrap: (message) => ({ ...Object(message), data: publishedData(textAt(message, ['Message'])) }),
    retrySeconds: HOUR_SECONDS,
    signsAfresh: false,
    toleranceSeconds: 2 * HOUR_SECONDS,

    checkWith:
      () =>
      async ({ body }) => {
        const { topicArn, version, ...signed } = readSnsMessage(jsonOf(body));
        const root = rootUrlFor(topicArn);
        const url = signed.certificateUrl;
        if (!url.startsWith(root) || !CERTIFICATE_FILE.test(url.slice(root.length))) {
          throw notAuthentic(`The message's SigningCertURL is not that of a certificate at ${root}.`);
        }
        await checkRsaSignature(fetch, { ...signed, advice: 'Check that nothing rewrites the message on its way.' });
        return { timestampMs: signed.signedMs, signatureVersion: version };
      },

    handshake: {
      async signed(message) {
        if (textAt(message, ['Type']) !== 'SubscriptionConfirmation') return undefined;
        const [TopicArn = '', Token = ''] = [textAt(message, ['TopicArn']), textAt(message, ['Token'])];
        // The URL is built here and not taken from SubscribeURL, so that a message cannot send the request to another
        // host.
        const query = new URLSearchParams({ Action: 'ConfirmSubscription', TopicArn, Token });
        requireSuccess(await download(fetch, `${rootUrlFor(TopicArn)}?${query}`), "the subscription's confirmation");
        return textReply('');
      },
    },
  };
}

/** Where SNS is in the topic's own region. */
export function snsRootUrl(topicArn: string): string {
  const [, partition, , region] = topicArn.split(':');
  return `https://sns.${region}.amazonaws.com${partition === 'aws-cn' ? '.cn' : ''}/`;
}
