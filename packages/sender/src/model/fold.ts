/** Letters that Unicode does not take apart into a plain letter and a mark. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ł: 'l',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};
const UNUSUAL = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');
const MAX_SORT_KEY_BYTES = 256;
const DIGITS = 16;

/** Text without its letter case and accents, for searching. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(UNUSUAL, (letter) => PLAIN[letter] as string);

/** Bytes whose order is that of the folded names, with 9 before 10. No store's collation has a say in it. */
export const sortKeyOf = (name: string): Buffer =>
  Buffer.from(fold(name).replace(/\d+/g, (digits) => digits.padStart(DIGITS, '0'))).subarray(0, MAX_SORT_KEY_BYTES);
