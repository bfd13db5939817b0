import type { ReactNode } from 'react';
import { setToken } from '../api/token';
import { Field } from '../ui/fields';
import { Form } from '../ui/form';
import { Notice } from '../ui/states';
import { Brand } from './frame';
import { portal, productName } from './portal';
import { WayBack } from './way-back';

async function signIn(form: { token: string }) {
  const pasted = form.token.trim();
  const [, link] = pasted.split('#');
  const token = new URLSearchParams(link).get('token') ?? pasted.replace(/^bearer\s+/i, '');
  setToken(token || null);
}

export function SignIn({ hint, refusal, children }: { hint: string; refusal: string | null; children?: ReactNode }) {
  return (
    <main className="sign-in">
      <Brand />
      <div className="card stack">
        <h1>Sign in</h1>
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        <Form submit="Sign in" run={signIn}>
          <Field
            label="Token"
            hint={`${hint} It is kept until this tab closes.`}
            name="token"
            type="password"
            required
            autoFocus
          />
        </Form>
        <HostSignIn className="button" />
        <WayBack />
        {children}
      </div>
    </main>
  );
}

/** Shown in place of the token form, if the host application has its own sign-in. */
export function SignedOut({ refusal }: { refusal: string | null }) {
  return (
    <main className="sign-in">
      <Brand />
      <div className="card stack">
        <h1>You are signed out</h1>
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        <p className="muted">
          Your session or link has ended, or you have not signed in. Sign in, then open this page again.
        </p>
        <HostSignIn className="button primary" />
        <WayBack />
      </div>
    </main>
  );
}

/**
 * A link to the host's sign-in page. A redirect would loop for a user whom the host knows but gives no tenant. The link
 * opens in the top window, because sign-in pages refuse to be framed.
 */
function HostSignIn({ className }: { className: string }) {
  if (!portal.signInUrl) return null;
  return (
    <a className={className} href={portal.signInUrl} target="_top">
      {portal.brand ? `Sign in to ${productName}` : 'Go to the sign-in page'}
    </a>
  );
}
