import { apiUrl } from '../api/request';
import './catalog.css';
import { useState } from 'react';
import { useResource } from '../api/queries';
import type { Endpoint, SigningKey } from '../api/types';
import { portal } from '../shell/portal';
import { useView } from '../shell/view';
import { Segments } from '../ui/choices';
import { Code } from '../ui/code';
import { Fold } from '../ui/fold';
import { Card } from '../ui/page';
import { Loaded, Notice } from '../ui/states';
import type { Snippet } from './library-snippets';
import { receiverSnippets } from './receiver-snippet';

export function ReceiverCard({ endpoint }: { endpoint: Endpoint }) {
  const path = `${useView().base}/endpoints/${endpoint.id}`;
  const keys = useResource<{ items: SigningKey[] }>(`${path}/keys`);
  return (
    <Card title="Receiver">
      <Loaded query={keys}>
        {({ items }) => (
          <Receivers
            endpoint={endpoint}
            algorithms={items
              .filter(({ state }) => state === 'active' || state === 'pending')
              .map(({ algorithm }) => algorithm)}
            pullUrl={apiUrl(`${path}/pull`)}
          />
        )}
      </Loaded>
    </Card>
  );
}

function Receivers({ endpoint, algorithms, pullUrl }: { endpoint: Endpoint; algorithms: string[]; pullUrl: string }) {
  const { published, own } = receiverSnippets(endpoint, algorithms, pullUrl);
  const isAsymmetric = algorithms.includes('ed25519');
  if (own.length === 0) return <p className="padded">Ask the operator how to verify the “{endpoint.scheme}” scheme.</p>;
  return (
    <div className="padded stack">
      <p className="muted">
        Set <code>WEBHOOK_SECRET</code> to the endpoint’s {isAsymmetric ? 'public key' : 'signing secret'}
        {endpoint.pull && (
          <>
            , and <code>PULL_TOKEN</code> to an API key that may pull events
          </>
        )}
        . An event can come twice, so skip one whose id you have seen:{' '}
        {endpoint.batch ? 'each item of a batch has its own.' : 'it is in the request’s headers.'}
      </p>
      {published.length > 0 ? (
        <>
          <Snippets label="Language" snippets={published} />
          <small>
            This expects JSON bodies, and holds one secret. In a rotation, change to the new secret after you activate
            it, while both keys sign.
          </small>
        </>
      ) : (
        <Notice tone="info">
          The Standard Webhooks libraries cannot verify{' '}
          {isAsymmetric ? 'these Ed25519 signatures' : `the “${endpoint.scheme}” scheme`}.
        </Notice>
      )}
      <Fold
        title={`With ${portal.brand ? 'another' : 'Hookseal’s own'} library for Node (not on npm yet)`}
        open={published.length === 0 && !portal.brand}
      >
        <Snippets label="Framework" snippets={own} />
      </Fold>
    </div>
  );
}

function Snippets({ label, snippets }: { label: string; snippets: Snippet[] }) {
  const [chosen, setChosen] = useState<string>();
  const snippet = snippets.find((each) => each.label === chosen) ?? (snippets[0] as Snippet);
  const options = snippets.map((each) => [each.label, each.label] as const);
  return (
    <>
      {snippets.length > 1 && (
        <div className="languages">
          <Segments label={label} options={options} value={snippet.label} onChange={setChosen} />
        </div>
      )}
      {snippet.install && <Code label="Install" text={snippet.install} />}
      <Code label={snippet.file} text={snippet.code} />
    </>
  );
}
