/** What a receiver must do besides verifying. */
interface Needs {
  /** It must take apart a request that holds several events. */
  batches: boolean;
  /** It must answer the challenge that proves its URL. */
  challenges: boolean;
}

export interface Snippet {
  label: string;
  file: string;
  /** The command that installs its libraries. */
  install?: string;
  code: string;
}

const when = (isNeeded: boolean, lines: string) => (isNeeded ? lines : '');

const node = (
  { batches, challenges }: Needs,
  route: string,
) => `${when(challenges, "import { createHash } from 'node:crypto';\n")}\
import express from 'express';
import { Webhook } from 'standardwebhooks';

const webhook = new Webhook(process.env.WEBHOOK_SECRET);
const app = express();

// The signature covers the raw body, so this goes before express.json().
app.post('${route}', express.raw({ type: () => true, limit: '5mb' }), (request, response) => {
  let payload;
  try {
    payload = webhook.verify(request.body, request.headers);
  } catch {
    return response.sendStatus(400);
  }
${when(
  challenges,
  `  if (payload?.type === 'hookseal.challenge') {
    return response.send(createHash('sha256').update(payload.challenge).digest('hex'));
  }
`,
)}\
${
  batches
    ? `  const isBatch = request.get('webhook-id').startsWith('hsbatch_');
  for (const event of isBatch ? payload.events : [payload]) console.log(event);`
    : '  console.log(payload);'
}
  response.sendStatus(204);
});

app.listen(process.env.PORT ?? 3000);`;

const python = ({ batches, challenges }: Needs) => `${when(challenges, 'import hashlib\n')}\
import os

from flask import Flask, request
from standardwebhooks.webhooks import Webhook, WebhookVerificationError

webhook = Webhook(os.environ["WEBHOOK_SECRET"])
app = Flask(__name__)


@app.post("/")
@app.post("/<path:path>")
def receive(path=""):
    try:
        # The signature covers the raw body, so do not use request.json.
        payload = webhook.verify(request.get_data(), dict(request.headers))
    except (WebhookVerificationError, ValueError):
        return "", 400
${when(
  challenges,
  `    if isinstance(payload, dict) and payload.get("type") == "hookseal.challenge":
        return hashlib.sha256(payload["challenge"].encode()).hexdigest()
`,
)}\
${
  batches
    ? `    is_batch = request.headers["webhook-id"].startswith("hsbatch_")
    for event in payload["events"] if is_batch else [payload]:
        print(event)`
    : '    print(payload)'
}
    return "", 204`;

const go = ({ batches, challenges }: Needs) => `package main

import (
${when(challenges, '\t"crypto/sha256"\n')}${when(batches || challenges, '\t"encoding/json"\n')}\
\t"fmt"
\t"io"
\t"log"
\t"net/http"
\t"os"
${when(batches, '\t"strings"\n')}
\tstandardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

func main() {
\tsecret := os.Getenv("WEBHOOK_SECRET")
\twebhook, err := standardwebhooks.NewWebhook(secret)
\tif secret == "" || err != nil {
\t\tlog.Fatal("Set WEBHOOK_SECRET to the signing secret.")
\t}
\thttp.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
\t\t// The signature covers the raw body.
\t\tbody, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 5<<20))
\t\tif err != nil || webhook.Verify(body, r.Header) != nil {
\t\t\tw.WriteHeader(http.StatusBadRequest)
\t\t\treturn
\t\t}
${when(
  challenges,
  `\t\tvar asked struct{ Type, Challenge string }
\t\tif json.Unmarshal(body, &asked) == nil && asked.Type == "hookseal.challenge" {
\t\t\tfmt.Fprintf(w, "%x", sha256.Sum256([]byte(asked.Challenge)))
\t\t\treturn
\t\t}
`,
)}\
${
  batches
    ? `\t\tvar batch struct{ Events []json.RawMessage }
\t\tif !strings.HasPrefix(r.Header.Get("webhook-id"), "hsbatch_") {
\t\t\tbatch.Events = []json.RawMessage{body}
\t\t} else if json.Unmarshal(body, &batch) != nil {
\t\t\tw.WriteHeader(http.StatusBadRequest)
\t\t\treturn
\t\t}
\t\tfor _, event := range batch.Events {
\t\t\tfmt.Println(string(event))
\t\t}`
    : '\t\tfmt.Println(string(body))'
}
\t\tw.WriteHeader(http.StatusNoContent)
\t})
\tlog.Fatal(http.ListenAndServe(":3000", nil))
}`;

const ruby = ({ batches, challenges }: Needs) => `${when(challenges, 'require "digest"\n')}\
require "json"
require "standardwebhooks"

webhook = StandardWebhooks::Webhook.new(ENV.fetch("WEBHOOK_SECRET"))

run(lambda do |env|
  headers = %w[id timestamp signature].to_h { |name| ["webhook-#{name}", env["HTTP_WEBHOOK_#{name.upcase}"]] }
  # The signature covers the raw body.
  body = env["rack.input"]&.read || ""
  webhook.verify(body, headers)
  payload = JSON.parse(body)
${when(
  challenges,
  `  if payload.is_a?(Hash) && payload["type"] == "hookseal.challenge"
    return [200, {}, [Digest::SHA256.hexdigest(payload["challenge"])]]
  end
`,
)}\
${
  batches
    ? `  events = headers["webhook-id"].start_with?("hsbatch_") ? payload["events"] : [payload]
  events.each { |event| p event }`
    : '  p payload'
}
  [204, {}, []]
rescue StandardWebhooks::WebhookVerificationError
  [400, {}, []]
end)`;

const php = ({ batches, challenges }: Needs) => `<?php
require __DIR__ . '/vendor/autoload.php';

$secret = getenv('WEBHOOK_SECRET') ?: throw new RuntimeException('Set WEBHOOK_SECRET.');
$webhook = new StandardWebhooks\\Webhook($secret);
$headers = array_change_key_case(getallheaders());
try {
    // The signature covers the raw body, so do not use $_POST.
    $payload = $webhook->verify(file_get_contents('php://input'), $headers);
} catch (StandardWebhooks\\Exception\\WebhookVerificationException) {
    http_response_code(400);
    exit;
}
${when(
  challenges,
  `if (($payload['type'] ?? null) === 'hookseal.challenge') {
    exit(hash('sha256', $payload['challenge']));
}
`,
)}\
${
  batches
    ? `$isBatch = str_starts_with($headers['webhook-id'], 'hsbatch_');
foreach ($isBatch ? $payload['events'] : [$payload] as $event) {
    error_log(json_encode($event));
}`
    : 'error_log(json_encode($payload));'
}
http_response_code(204);`;

const java = ({
  batches,
  challenges,
}: Needs) => `${when(batches || challenges, 'import com.fasterxml.jackson.databind.ObjectMapper;\n')}\
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpServer;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;

public class Receiver {
  public static void main(String[] args) throws Exception {
    var webhook = new Webhook(System.getenv("WEBHOOK_SECRET"));
${when(challenges, '    var sha256 = java.security.MessageDigest.getInstance("SHA-256");\n')}\
    var server = HttpServer.create(new InetSocketAddress(3000), 0);
    server.createContext("/", exchange -> {
      try {
        // The signature covers the raw body.
        var body = new String(exchange.getRequestBody().readNBytes(5 << 20), StandardCharsets.UTF_8);
        webhook.verify(body, exchange.getRequestHeaders());
${when(batches || challenges, '        var payload = new ObjectMapper().readTree(body);\n')}\
${when(
  challenges,
  `        if (payload.path("type").asText().equals("hookseal.challenge")) {
          var digest = sha256.digest(payload.path("challenge").asText().getBytes());
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write(java.util.HexFormat.of().formatHex(digest).getBytes());
          return;
        }
`,
)}\
${
  batches
    ? `        if (exchange.getRequestHeaders().getFirst("webhook-id").startsWith("hsbatch_")) {
          payload.path("events").forEach(System.out::println);
        } else {
          System.out.println(payload);
        }`
    : '        System.out.println(body);'
}
        exchange.sendResponseHeaders(204, -1);
      } catch (WebhookVerificationException error) {
        exchange.sendResponseHeaders(400, -1);
      } finally {
        exchange.close();
      }
    });
    server.start();
  }
}`;

/** Receivers on the Standard Webhooks project's libraries, which verify HMAC signatures. */
export function librarySnippets(needs: Needs, route: string): Snippet[] {
  const jackson = when(
    needs.batches || needs.challenges,
    '\nimplementation("com.fasterxml.jackson.core:jackson-databind:2.+")',
  );
  const rows = [
    ['Node', 'receiver.mjs', 'npm install express standardwebhooks', node],
    ['Python', 'app.py', 'pip install flask standardwebhooks', python],
    ['Go', 'main.go', 'go get github.com/standard-webhooks/standard-webhooks/libraries/go', go],
    ['Ruby', 'config.ru', 'gem install standardwebhooks base64 rackup puma', ruby],
    ['PHP', 'index.php', 'composer require standard-webhooks/standard-webhooks', php],
    ['Java', 'Receiver.java', `implementation("com.standardwebhooks:standardwebhooks:1.2.0")${jackson}`, java],
  ] as const;
  return rows.map(([label, file, install, write]) => ({ label, file, install, code: write(needs, route) }));
}

export const pullingSnippet = (url: string): Snippet => ({
  label: 'Node',
  file: 'reader.mjs',
  install: 'npm install standardwebhooks',
  code: `import { Webhook } from 'standardwebhooks';

const webhook = new Webhook(process.env.WEBHOOK_SECRET);
const url = ${JSON.stringify(url)};

async function post(path, body) {
  const headers = { authorization: 'Bearer ' + process.env.PULL_TOKEN, 'content-type': 'application/json' };
  const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// An event that is not acknowledged comes again.
while (true) {
  const { events } = await post('', { limit: 10, waitSeconds: 20 });
  for (const { headers, body, encoding, receipt } of events) {
    console.log(webhook.verify(Buffer.from(body, encoding), headers));
    await post('/acknowledge', { receipts: [receipt] });
  }
}`,
});
