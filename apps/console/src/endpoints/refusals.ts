import { ApiError } from '../api/errors';
import { capital } from '../text/format';
import { asSentence } from '../ui/place-issues';

const WORDS: Record<string, string> = {
  'tls.cert': 'the certificate',
  'tls.key': 'the private key',
  'tls.ca': 'the authority',
  'ownLimits.rateLimit': 'this rate',
  'ownLimits.maxConcurrency': 'this number',
  ', or give null': ', or leave it empty',
  'or remove tls': 'or do without certificates',
  'tls has': 'a certificate has',
  'oauth2 writes': 'OAuth2 writes',
  'with oauth2': 'with OAuth2',
};

const plain = (message: string) =>
  capital(Object.entries(WORDS).reduce((words, [from, to]) => words.replaceAll(from, to), message));

type Place = (field: string, message: string) => string | false | undefined;
type Reword = (field: string, message: string) => string;

/**
 * Makes a `catch()` handler that puts the server's refusal into the form's words. `place` names the form's field for each
 * issue, if that differs from the request's field. `reword` is for a field whose unit differs from the server's.
 */
export const placed = (place: Place, reword?: Reword) => (error: unknown) => {
  if (!(error instanceof ApiError) || error.issues.length === 0) throw error;
  const issues = error.issues.map(({ path, message }) => ({
    path: (place(path.join('.'), message) || path.join('.')).split('.'),
    message: plain(asSentence(reword?.(path.join('.'), message) ?? message)),
  }));
  throw new ApiError(error.status, plain(error.message), error.code, issues);
};

export const headerField = (field: string, message: string) =>
  field.startsWith('header') && (/^The value|characters in all/.test(message) ? 'header.value' : 'header.name');
