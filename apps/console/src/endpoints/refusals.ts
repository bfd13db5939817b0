import { ApiError } from '../api/errors';
import { capital } from '../text/format';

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

/** For `catch()`: words a refusal as the form does, and puts it by the field that `place` names, if it names one. */
export const placed = (place: (field: string, message: string) => string | false | undefined) => (error: unknown) => {
  if (!(error instanceof ApiError) || error.issues.length === 0) throw error;
  const issues = error.issues.map(({ path, message }) => ({
    path: (place(path.join('.'), message) || path.join('.')).split('.'),
    message: plain(message),
  }));
  throw new ApiError(error.status, plain(error.message), error.code, issues);
};

export const headerField = (field: string, message: string) =>
  field.startsWith('header') && (/^The value|characters in all/.test(message) ? 'header.value' : 'header.name');
