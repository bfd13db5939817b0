import type { RequestListener } from 'node:http';
import { buffer } from 'node:stream/consumers';

export type Fault = 'none' | 'handler-fails' | 'answer-lost' | 'body-altered';

interface Network {
  receiverUrl(): string;
  /** What goes wrong with the request that is passing through. */
  fault(): Fault;
  /** Hears what the receiver really answered. */
  onAnswer(status: number): void;
}

/** Stands between the sender and the receiver, so that neither needs a demonstration mode. */
export function unreliableNetwork({ receiverUrl, fault, onAnswer }: Network): RequestListener {
  return async (req, res) => {
    const current = fault();
    try {
      const body = await buffer(req);
      const headers = Object.entries(req.headers).filter(([name]) => /^(webhook-|content-type$)/.test(name));
      const answer = await fetch(receiverUrl(), {
        method: 'POST',
        headers: headers as [string, string][],
        body: current === 'body-altered' ? body.toString().replace('"amount":4200', '"amount":1') : body,
      });
      const text = await answer.text();
      onAnswer(answer.status);
      // A gateway that gives up after the work is done is how most duplicates come about.
      if (current === 'answer-lost') res.writeHead(504).end();
      else res.writeHead(answer.status).end(text);
    } catch {
      res.writeHead(502).end();
    }
  };
}
