const KINDS = ['event type', 'application', 'endpoint'] as const;
const PROGRESS_EVERY_MS = 2000;
const MAX_LINE_LENGTH = 1200;

const OUTCOMES = ['made', 'changed', 'deleted', 'unchanged', 'left out'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One of Svix's objects. `name` is how a person finds it there. */
export interface Subject {
  kind: (typeof KINDS)[number];
  name: string;
}

const NEVER_CARRIED = [
  'Messages and their attempts stay at Svix, which goes on retrying those that have failed. Keep the account until it has finished.',
  'Svix shows only the newest secret of an endpoint. A customer who still verifies with an older one, in its grace period, must change before the cut-over.',
  'Svix does not show whether a hidden header has changed, nor OAuth or mutual TLS settings. Set those here.',
  'Portal links, API keys, polling endpoints, operational webhooks, integrations and transformations that are switched off are not copied.',
];

/** Escapes control and format characters, which could move the terminal's cursor, start a new line or reorder the text. */
const asText = (line: string) =>
  line
    .slice(0, MAX_LINE_LENGTH)
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`);

/** What an import prints: each change as it is made, its progress, and at the end what it could not carry. */
export class Report {
  readonly #write: (line: string) => void;
  readonly #isDry: boolean;
  readonly #counts = new Map<string, number>();
  readonly #tasks: string[] = [];
  readonly #notes: string[] = [];
  #progressAt = performance.now();

  constructor(write: (line: string) => void, isDry: boolean) {
    this.#write = write;
    this.#isDry = isDry;
  }

  say(line: string): void {
    this.#write(asText(line));
  }

  count({ kind, name }: Subject, outcome: Outcome, detail?: string): void {
    this.#counts.set(`${kind} ${outcome}`, this.#countOf(kind, outcome) + 1);
    if (outcome !== 'unchanged') this.say(`${name}: ${this.#worded(outcome)}${detail ? ` (${detail})` : ''}`);
    if (performance.now() - this.#progressAt < PROGRESS_EVERY_MS) return;
    this.#progressAt = performance.now();
    const total = (each: string) => OUTCOMES.reduce((sum, outcome) => sum + this.#countOf(each, outcome), 0);
    this.say(`So far: ${KINDS.map((each) => `${total(each)} ${each}s`).join(', ')}`);
  }

  /** Something that a person has to see to. `text` says what, and what to do. */
  task({ name }: Pick<Subject, 'name'>, text: string): void {
    this.#tasks.push(`${name}: ${text}`);
  }

  note({ name }: Subject, text: string): void {
    this.#notes.push(`${name}: ${text}`);
  }

  /** Prints the end of the report, and returns whether nothing needs a person. */
  finish(): boolean {
    this.say('');
    for (const kind of KINDS) {
      const counts = OUTCOMES.map((outcome) => `${this.#countOf(kind, outcome)} ${this.#worded(outcome)}`);
      this.say(`${kind}s: ${counts.join(', ')}`);
    }
    this.#list('Never carried:', NEVER_CARRIED);
    this.#list('Kept as it is here:', this.#notes.sort());
    this.#list(`Needs a person (${this.#tasks.length}):`, this.#tasks.sort());
    if (this.#isDry) this.#list('This was a dry run.', ['Nothing was written.']);
    return this.#tasks.length === 0;
  }

  #list(title: string, lines: readonly string[]): void {
    if (lines.length > 0) for (const line of ['', title, ...lines.map((each) => `- ${each}`)]) this.say(line);
  }

  #countOf(kind: string, outcome: Outcome): number {
    return this.#counts.get(`${kind} ${outcome}`) ?? 0;
  }

  #worded(outcome: Outcome): string {
    return this.#isDry && outcome !== 'unchanged' ? `would be ${outcome}` : outcome;
  }
}
