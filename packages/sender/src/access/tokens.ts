import { hash, randomBytes } from 'node:crypto';

/** A prefix tells the kind of token, to us and to secret scanners. */
export const TOKEN_PREFIXES = { key: 'hsk_', service: 'hss_', portal: 'hsp_' } as const;

export const newToken = (kind: keyof typeof TOKEN_PREFIXES) =>
  `${TOKEN_PREFIXES[kind]}${randomBytes(32).toString('base64url')}`;

/** A token is 256 random bits, so a slow hash would add nothing. */
export const hashToken = (token: string) => hash('sha256', token, 'base64url');

export const newRecordId = (prefix: 'ak' | 'pl' | 'aud') => `${prefix}_${randomBytes(16).toString('hex')}`;
