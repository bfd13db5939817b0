import { text } from './fields.js';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const QUOTES = /^[\s"'`“”„‘’«»]+|[\s"'`“”„‘’«»,]+$/g;

/** What is searched for. The longest name has 256 characters, and may come in quotes. */
export const searchText = text(300).min(1, 'must not be empty');

/** Text without the quotes, last comma and invisible marks that come along when it is copied. */
export const unquote = (pasted: string) => pasted.replace(INVISIBLE, '').replace(QUOTES, '') || pasted;

/** The same for a name, which may also have stood in angle brackets or ended a sentence. */
export const unwrap = (pasted: string) => unquote(unquote(pasted).replace(/^<|>?[.;]?$/g, '')) || pasted;
