import { text } from './fields.js';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const WRAPPING = /^[\s"'`“”„‘’«»<]+|[\s"'`“”„‘’«»>,;.]+$/g;

/** What is searched for. The longest name has 256 characters, and may come in quotes. */
export const searchText = text(300).min(1, 'must not be empty');

/** Text without the quotes, punctuation and invisible marks that come along when it is copied. */
export const unwrap = (pasted: string) => pasted.replace(INVISIBLE, '').replace(WRAPPING, '') || pasted;
