import { pingHandshake } from '../handshake.js';
import type { WireScheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

const CLOUD_ID = 'x-request-uuid';
const DATA_CENTER_ID = 'x-request-id';

const declared = /* @__PURE__ */ hmacScheme({
  name: 'bitbucket',
  content: '{body}',
  signature: { header: 'X-Hub-Signature', prefix: 'sha256=', encoding: 'hex' },
  id: { header: CLOUD_ID },
  type: { header: 'X-Event-Key', separator: ':' },
  subject: { field: ['pullrequest.links.self.href', 'pullRequest.id'] },
});

/**
 * Bitbucket Cloud and Data Center. The type is like `repo:push` or `pr:comment:added`.
 *
 * @example
 * createVerifier({ scheme: bitbucket, secret });
 */
export const bitbucket: WireScheme = {
  ...declared,
  headerNames: [...declared.headerNames, DATA_CENTER_ID],
  read(header, message) {
    // A proxy may add a request id of its own after Bitbucket's.
    const id = header(CLOUD_ID) ?? header(DATA_CENTER_ID)?.split(',')[0];
    return declared.read((name) => (name === CLOUD_ID ? id : header(name)), message);
  },
  // This answers Data Center's "Test connection", which is not always signed.
  handshake: { unsigned: pingHandshake(/^\{\s*"test":\s*true\s*\}\s*$/) },
};
