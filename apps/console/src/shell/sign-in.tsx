import { setToken } from '../api/token';
import { Field, onSubmit } from '../ui/form';
import { Notice } from '../ui/states';
import { Brand } from './sidebar';

function signIn(form: FormData) {
  const pasted = String(form.get('token')).trim();
  const [, link] = pasted.split('#');
  const token = new URLSearchParams(link).get('token') ?? pasted.replace(/^bearer\s+/i, '');
  setToken(token || null);
}

export function SignIn({ refused }: { refused: boolean }) {
  return (
    <main className="sign-in">
      <Brand />
      <form className="card stack" onSubmit={onSubmit(signIn)}>
        <h1>Sign in</h1>
        {refused && (
          <Notice tone="bad">
            That link or token has expired or is not valid. Ask for a new link, or enter another token.
          </Notice>
        )}
        <Field
          label="Token"
          hint="The admin token, an API key or a portal link. It is kept until this tab closes."
          name="token"
          type="password"
          required
          autoFocus
        />
        <button type="submit" className="button primary">
          Sign in
        </button>
      </form>
    </main>
  );
}
