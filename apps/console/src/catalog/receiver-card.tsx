import { useState } from 'react';
import type { Endpoint } from '../api/types';
import { Segments } from '../ui/choices';
import { Code } from '../ui/code';
import { Card } from '../ui/page';
import { FRAMEWORKS, type Framework, receiverSnippet } from './receiver-snippet';

export function ReceiverCard({ endpoint }: { endpoint: Endpoint }) {
  const [framework, setFramework] = useState<Framework>('express');
  const snippet = receiverSnippet(endpoint, framework);
  return (
    <Card
      title="Receiver"
      actions={
        snippet && (
          <Segments
            label="Framework"
            options={FRAMEWORKS}
            value={framework}
            onChange={(value) => setFramework(value as Framework)}
          />
        )
      }
    >
      <div className="padded stack">
        {snippet ? (
          <Code label={framework === 'web' ? 'route.js' : 'receiver.mjs'} text={snippet} />
        ) : (
          <p>Ask the operator how to verify the “{endpoint.scheme}” scheme.</p>
        )}
        {['standard', 'svix'].includes(endpoint.scheme) && (
          <p className="muted">
            Any Standard Webhooks library, in any language, also verifies an HMAC-signed delivery.
          </p>
        )}
      </div>
    </Card>
  );
}
