import { printableLine } from '../terminal/printable.js';

/** One check of a probe. */
export interface ProbeCheck {
  /** What was checked. */
  name: string;
  /** A check is skipped when it does not apply. */
  result: 'pass' | 'fail' | 'skip';
  /** `2xx` or `4xx`. */
  expected: string;
  /** The status, with the start of the response on a failure. For a skipped check, the reason. */
  got: string;
  /** Present on a failure. */
  fix?: string;
}

/** What `probe()` found. */
export interface ProbeReport {
  /** Whether no check failed. */
  ok: boolean;
  /** Without its query or credentials. */
  url: string;
  /** The scheme's name. */
  scheme: string;
  /** Every check, with its result. */
  checks: ProbeCheck[];
}

function count({ checks }: ProbeReport, result: ProbeCheck['result']): number {
  return checks.filter((check) => check.result === result).length;
}

/**
 * The report as a table, then a fix for each failure.
 *
 * @example
 * console.log(formatReport(await probe({ url, secret })));
 */
export function formatReport(report: ProbeReport): string {
  const { checks } = report;
  const width = Math.max(...checks.map(({ name }) => name.length), 'Check'.length);
  const row = (result: string, name: string, expected: string, got: string) =>
    `${result.padEnd(8)}${name.padEnd(width)}  ${expected.padEnd(10)}${got}`;
  const failures = checks.filter(({ result }) => result === 'fail');
  const fixes = [...new Set(failures.map(({ fix }) => fix))].flatMap((fix) => {
    const names = failures.filter((check) => check.fix === fix).map(({ name }) => name);
    return [`${names.join('; ')}:`, `  ${fix}`, ''];
  });
  return [
    `${report.url} (${report.scheme})`,
    '',
    row('Result', 'Check', 'Expected', 'Got'),
    ...checks.map(({ result, name, expected, got }) => row(result === 'fail' ? 'FAIL' : result, name, expected, got)),
    '',
    ...fixes,
    `${count(report, 'pass')} passed, ${failures.length} failed, ${count(report, 'skip')} skipped`,
  ]
    .map(printableLine)
    .join('\n');
}

/**
 * The report as JUnit XML, one test case for each check.
 *
 * @example
 * await writeFile('probe.xml', toJUnit(report));
 */
export function toJUnit(report: ProbeReport): string {
  const xml = (text: string) => printableLine(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
  const cases = report.checks.map(({ name, result, expected, got, fix = '' }) => {
    const detail = {
      pass: '',
      skip: `<skipped message="${xml(got)}"/>`,
      fail: `<failure message="${xml(`Expected ${expected}, got ${got}`)}">${xml(fix)}</failure>`,
    };
    return `    <testcase classname="hookseal.${xml(report.scheme)}" name="${xml(name)}">${detail[result]}</testcase>`;
  });
  const totals = `tests="${cases.length}" failures="${count(report, 'fail')}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="hookseal probe ${xml(report.url)}" ${totals} skipped="${count(report, 'skip')}">`,
    ...cases,
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}
