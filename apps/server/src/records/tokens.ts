import { hash, randomBytes } from 'node:crypto';

export const newId = (prefix: string) => `${prefix}_${randomBytes(16).toString('hex')}`;

/** The prefix tells the kind of token, to us and to secret scanners. */
export const newToken = (prefix: string) => `${prefix}${randomBytes(32).toString('base64url')}`;

/** A token is 256 random bits, so a slow hash would add nothing. */
export const hashToken = (token: string) => hash('sha256', token, 'base64url');
