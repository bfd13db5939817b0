export const OVERVIEW = `Usage: hookseal <command> [options]

Commands:
  verify    Check a captured request, and explain why it fails
  sign      Print signed headers, or a curl line
  listen    Receive webhooks locally, verify them and print them
  probe     Contract-test a live receiver
  vectors   Export the test vectors

Options:
  --json          Print JSON, errors too
  -h, --help      Show help. Each command has its own
  -v, --version   Show the version

The secret comes from --secret or HOOKSEAL_SECRET.
Exit codes: 0 success, 1 the check failed, 2 wrong usage or unreadable input.

Examples:
  hookseal verify request.http --scheme stripe
  hookseal probe http://localhost:3000/hooks`;

const SHARED = `  --secret S          The secret or key, as the provider shows it. Default: HOOKSEAL_SECRET
  --scheme NAME       standard (default), stripe, github, slack, shopify, twilio and more
  --json              Print JSON, errors too`;
const HEADER = `  -H, --header H      A header, as "Name: value". Repeat it for more`;
const TOLERANCE = `  --tolerance S       The replay window in seconds. Default: the scheme's own`;
const PUBLIC_URL = '  --public-url URL    The URL as the provider knows it, for a scheme that signs it';

export const HELP = {
  verify: `Usage: hookseal verify [REQUEST_FILE] [options]
       hookseal verify --headers FILE --body FILE [options]

Checks a captured request, from a file or standard input, and explains why it fails.

${SHARED}
  --headers FILE      Headers as "Name: value" lines, curl -v output or JSON
${HEADER}
  --body FILE         The body, byte for byte. "-" is standard input
  --url URL           The public URL, for a scheme that signs it. Default: from the capture
  --method M          Default: from the capture, or POST
  --now TIME          When the request came: seconds since 1970, or 2030-01-31T12:00:00Z
${TOLERANCE}

Examples:
  hookseal verify request.http --scheme stripe --now 2030-01-31T12:00:00Z
  hookseal verify --headers headers.txt --body body.json`,

  sign: `Usage: hookseal sign [options]

Prints the headers of a signed request, or a curl line. It sends nothing.

${SHARED}
  --body FILE         The body, byte for byte. "-" is standard input
  --data TEXT         The body, as text
  --curl              Print a curl line for a POSIX shell. Needs --url. Default body: a small event
  --url URL           Where the request goes
  --method M          Default: POST
  --id ID             The event's id. Default: a new one
  --type TYPE         The event's type
  --now TIME          The signed time: seconds since 1970, or 2030-01-31T12:00:00Z
${HEADER}

Examples:
  hookseal sign --body event.json > headers.txt
  hookseal sign --scheme github --type push --body push.json --curl --url http://localhost:3000/hooks`,

  listen: `Usage: hookseal listen [options]

Receives webhooks on any path, verifies and prints each, and explains those that fail. Ctrl-C stops it.

${SHARED}
  --port N            Default: 8787. 0 picks a free one
  --host ADDRESS      Default: 127.0.0.1
${PUBLIC_URL}
  --verify-token T    The token of Meta's subscription check
${TOLERANCE}

Examples:
  hookseal listen --scheme stripe --port 4242
  hookseal listen --json > received.jsonl`,

  probe: `Usage: hookseal probe URL [options]

Contract-tests a receiver of yours with valid and invalid requests. Its handler runs for the valid ones.

${SHARED}
  --body FILE         An event that the receiver accepts
${HEADER}
${PUBLIC_URL}
${TOLERANCE}
  --timeout S         How many seconds to wait for each answer
  --junit FILE        Also write a JUnit report

Examples:
  hookseal probe http://localhost:3000/hooks
  hookseal probe http://localhost:3000/stripe --scheme stripe --body invoice.json --junit probe.xml`,

  vectors: `Usage: hookseal vectors [FOLDER] [options]

Copies the test vectors, their runners and their README to FOLDER. Default: hookseal-vectors.

  --force             Replace files that differ
  --json              Print JSON, errors too

Examples:
  hookseal vectors testdata/webhooks
  hookseal vectors testdata/webhooks --force`,
};
