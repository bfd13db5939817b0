import type { Attempt } from '../api/types';
import { formatMs } from '../text/format';
import { indentJson } from '../text/indent-json';
import { Code } from '../ui/code';
import { Facts } from '../ui/page';
import { Time } from '../ui/time';
import { inWords, nextStep, nextStepAfter } from './reasons';

const isSuccess = ({ status }: Attempt) => status !== null && status >= 200 && status < 300;

function Headers({ label, headers }: { label: string; headers: Attempt['requestHeaders'] }) {
  return headers && <Code label={label} text={headers.map(([name, value]) => `${name}: ${value}`).join('\n')} />;
}

function Response({ attempt: { responseExcerpt: text, responseHeaders, isResponseCut } }: { attempt: Attempt }) {
  if (!text) return responseHeaders && <p className="muted">The response had no body.</p>;
  if (!isResponseCut) return <Code label="Response" text={indentJson(text)} original={text} />;
  return <Code label="Response, cut short: only its start was kept" text={`${text}… [cut]`} />;
}

/** Says what the log lacks of an attempt, and why. */
function gapIn(attempt: Attempt, isErased: boolean): string | false {
  const { url, status, requestHeaders, responseHeaders, responseExcerpt } = attempt;
  if (isErased) return 'Any headers and response were erased with the payload.';
  if (url === null) return 'No URL or headers were recorded for this attempt.';
  if (requestHeaders)
    return (
      status !== null && !responseHeaders && 'The response to a batch is not kept, since it may quote other events.'
    );
  if (!isSuccess(attempt)) return 'Its headers and response were erased.';
  const noBody = responseExcerpt ? '' : ' No response body is on record.';
  return `Headers are not recorded when the first attempt succeeds. A test or a replay records them.${noBody}`;
}

export function AttemptEntry({ attempt, open, isErased }: { attempt: Attempt; open: boolean; isErased: boolean }) {
  const { status, error, url } = attempt;
  const hasFailed = error !== null || (status !== null && !isSuccess(attempt));
  const gap = gapIn(attempt, isErased);
  const withoutStatus = error ? inWords(error.code) : 'Acknowledged';
  return (
    <li className={hasFailed ? 'bad' : 'good'}>
      <details open={open}>
        <summary>
          <b>{status === null ? withoutStatus : `HTTP ${status}`}</b>
          <span>
            Attempt {attempt.number} · {formatMs(attempt.durationMs)}
          </span>
          <Time at={attempt.startedAt} />
        </summary>
        <div className="stack">
          {hasFailed && <p>{error ? `${error.message} ${nextStep(error.code)}` : nextStepAfter(status as number)}</p>}
          <Facts
            facts={{
              'POST to': url && <code>{url}</code>,
              Sent: <Time at={attempt.startedAt} exact />,
              Address: attempt.remoteAddress,
              TLS: attempt.tlsVersion,
            }}
          />
          <Response attempt={attempt} />
          {attempt.requestHeaders && (
            <details className="attempt-headers">
              <summary>Headers, with secrets hidden</summary>
              <div className="stack">
                <Headers label="Headers sent" headers={attempt.requestHeaders} />
                <Headers label="Headers received" headers={attempt.responseHeaders} />
              </div>
            </details>
          )}
          {gap && <p className="muted">{gap}</p>}
        </div>
      </details>
    </li>
  );
}
