import { setToken, useToken } from '../api/token';

/** Takes an operator back to their own session, after they have opened a customer's link in the same tab. */
export function WayBack() {
  const { token, operator } = useToken();
  if (!operator || operator === token) return null;
  return (
    <button type="button" className="button" onClick={() => setToken(operator)}>
      Back to your own session
    </button>
  );
}
