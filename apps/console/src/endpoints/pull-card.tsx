import { apiUrl } from '../api/request';
import { curlLine } from '../text/curl-line';
import { Code } from '../ui/code';
import { Card } from '../ui/page';

export function PullCard({ path }: { path: string }) {
  const post = (to: string, body: object) => curlLine(apiUrl(path + to), body, { variable: 'PULL_TOKEN' });
  return (
    <Card title="Reading its events">
      <div className="stack padded">
        <p className="muted">
          Nothing is sent to this endpoint: your program asks for its events. Set <code>PULL_TOKEN</code> to an API key
          with the scope <code>events:pull</code>, which the operator can make.
        </p>
        <Code label="1. Read, waiting up to 20 seconds" text={post('/pull', { waitSeconds: 20 })} />
        <Code
          label="2. Acknowledge each receipt within a minute, or its event comes again"
          text={post('/pull/acknowledge', { receipts: ['RECEIPT'] })}
        />
      </div>
    </Card>
  );
}
