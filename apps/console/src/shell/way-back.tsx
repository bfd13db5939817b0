import { setToken, useToken } from '../api/token';

/** For an operator who has opened a customer's link in their own tab. */
export function WayBack() {
  const { token, operator } = useToken();
  if (!operator || operator === token) return null;
  return (
    <button type="button" className="button" onClick={() => setToken(operator)}>
      Back to your own session
    </button>
  );
}
