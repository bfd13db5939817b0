import { rootUrl } from '../api/request';
import { Code } from '../ui/code';
import { Card } from '../ui/page';

export function PullCard({ path }: { path: string }) {
  const url = `${rootUrl}api/v1${path}/pull`;
  const post = (to: string, body: string) =>
    `curl '${to.replaceAll("'", '%27')}' \\\n  -H "authorization: Bearer $PULL_TOKEN" \\\n  -H 'content-type: application/json' -d '${body}'`;
  return (
    <Card title="Reading its events">
      <div className="stack pull-guide">
        <p className="muted">
          Nothing is sent to this endpoint: your program asks for its events. Set <code>PULL_TOKEN</code> to an API key
          with the scope <code>events:pull</code>, which the operator can make.
        </p>
        <Code label="1. Read, waiting up to 20 seconds" text={post(url, '{"waitSeconds":20}')} />
        <Code
          label="2. Acknowledge each receipt within a minute, or its event comes again"
          text={post(`${url}/acknowledge`, '{"receipts":["RECEIPT"]}')}
        />
      </div>
    </Card>
  );
}
