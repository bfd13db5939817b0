import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { tempDir } from './temp-dir.js';

const NEW_KEY = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes';

/**
 * A certificate authority for the current test, made with openssl. `ca` is its PEM text, and `issue(host)` gives a
 * server's `{ key, cert }`. With `days: 0` the certificate expires within the second.
 */
export function createAuthority() {
  const dir = tempDir();
  const openssl = (command) => execFileSync('openssl', command.split(' '), { cwd: dir, stdio: 'pipe' });
  const read = (name) => readFileSync(join(dir, name), 'utf8');
  openssl(`req -x509 ${NEW_KEY} -keyout ca.key -out ca.pem -days 2 -subj /CN=test-authority`);

  function issue(host, { days = 1 } = {}) {
    writeFileSync(join(dir, 'extensions'), `subjectAltName=${isIP(host) ? 'IP' : 'DNS'}:${host}`);
    openssl(`req ${NEW_KEY} -keyout key.pem -out csr.pem -subj /CN=test-server`);
    openssl(
      `x509 -req -in csr.pem -CA ca.pem -CAkey ca.key -CAcreateserial -extfile extensions -days ${days} -out cert.pem`,
    );
    return { key: read('key.pem'), cert: read('cert.pem') };
  }
  return { ca: read('ca.pem'), issue };
}
