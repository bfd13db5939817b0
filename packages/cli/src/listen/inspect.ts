import { isChecked, type UncheckedRequest } from '@hookseal/protocol';
import { type Answer, createReceiver, type Outcome, type Scheme, WebhookError } from '@hookseal/verifier';
import { type Diagnosis, diagnose } from '../diagnosis/diagnose.js';
import { lowerCased, urlIn } from '../input/head.js';
import type { ExactRequest } from '../input/saved.js';
import { withFlagNames } from '../terminal/flags.js';
import { unverified } from './unverified.js';

export interface ReceiverSettings {
  scheme: Scheme;
  /** Undefined when requests are not to be verified. */
  secret: string[] | undefined;
  toleranceSeconds?: number | undefined;
  publicUrl: string | undefined;
  verifyToken?: string | undefined;
}

export interface Inspection {
  answer: Answer;
  /** The URL that was checked, which is the one after `publicUrl` is applied. */
  url: string | undefined;
  reason: string | undefined;
  id: string | undefined;
  type: string | undefined;
  error: { code: string; message: string } | undefined;
  /** The diagnosis is a separate step, so that the sender does not wait for it. */
  diagnose(): Promise<Diagnosis> | undefined;
}

/** Puts a request through a real receiver. */
export async function inspect(request: ExactRequest, settings: ReceiverSettings, nowMs: number): Promise<Inspection> {
  const { method, target, body } = request;
  const { scheme, secret, toleranceSeconds } = settings;
  const headers = lowerCased(request.headers);
  let url = urlIn({ target, headers }, 'http');
  let outcome: Outcome | undefined;
  const report = (checked: string | undefined) => {
    url = checked;
  };

  // Each request gets its own receiver, so that the hooks know which request they are called for.
  const receiver = createReceiver({
    ...settings,
    scheme: secret
      ? reportingUrl(scheme, report)
      : unverified(scheme, (unchecked) => {
          report(unchecked.url);
          return claimsOf(scheme, unchecked);
        }),
    now: () => nowMs,
    onOutcome: (heard) => {
      outcome = heard;
    },
    onProblem: () => {},
  });
  const answer = await receiver.receive({ request, headers, method, url, readBody: () => body }, () => {});

  const { reason, error, id, type } = outcome ?? {};
  const isDiagnosable = secret && error instanceof WebhookError && error.code !== 'verify_token_mismatch';
  const message =
    reason === 'body_too_large' ? "The body is over a receiver's default limit for this scheme." : error?.message;
  return {
    answer,
    url,
    reason: reason === 'handled' && !secret ? 'unverified' : reason,
    id,
    type,
    error: error && { code: String(reason), message: withFlagNames(String(message)) },
    diagnose: () =>
      isDiagnosable
        ? diagnose({ scheme, secret, toleranceSeconds, headers, body, url, method, nowMs }, error)
        : undefined,
  };
}

/**
 * Makes a scheme report the URL that it verifies. A `CheckedScheme` is left alone, since none that the command offers
 * signs the URL.
 */
function reportingUrl(scheme: Scheme, report: (url: string | undefined) => void): Scheme {
  if (isChecked(scheme)) return scheme;
  return {
    ...scheme,
    read(header, message) {
      report(message.url);
      return scheme.read(header, message);
    },
  };
}

function claimsOf(scheme: Scheme, request: UncheckedRequest): { id?: string | undefined; type?: string | undefined } {
  try {
    const { id, type } = isChecked(scheme) ? { id: undefined, type: undefined } : scheme.read(request.header, request);
    return { id, type };
  } catch {
    // With no secret, nothing is verified, so a request in any scheme or in none is accepted.
    return {};
  }
}
