import { useMutation } from '@tanstack/react-query';
import { download } from '../api/request';
import { formatCount, plural } from '../text/format';
import { indentJson } from '../text/indent-json';
import { Code } from '../ui/code';
import { Card } from '../ui/page';
import { Notice } from '../ui/states';
import { type EventDetail, eventPath } from './event';

/** Lays out a hex dump with eight bytes on each line, which fits on a phone. */
const hexLines = (hex: string) =>
  hex.replace(
    /.{1,16}/g,
    (line, at: number) => `${(at / 2).toString(16).padStart(4, '0')}  ${line.match(/../g)?.join(' ')}\n`,
  );

export function Request({ event }: { event: EventDetail }) {
  const { headers = {}, body } = event;
  const saving = useMutation({ mutationFn: () => download(eventPath(event, '/body'), 'webhook-body.bin') });
  if (!body) {
    return (
      <Card title="Request">
        <p className="padded muted">
          The inbox keeps a request only in store mode, and only until the event completes.
        </p>
      </Card>
    );
  }
  const { bytes, shownBytes, text, hex = '' } = body;
  const isWhole = shownBytes === bytes;
  const label = `Payload · ${text === undefined ? 'binary · ' : ''}${plural(bytes, 'byte')}`;
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  const button = (
    <button
      type="button"
      className="button"
      aria-busy={saving.isPending}
      onClick={() => saving.isPending || saving.mutate()}
    >
      Download payload
    </button>
  );
  return (
    <Card title="Request" actions={button}>
      <div className="padded stack">
        {saving.error && <Notice tone="bad">The payload was not downloaded. {saving.error.message}</Notice>}
        <Code
          label={label}
          text={text === undefined ? hexLines(hex) : indentJson(text.replace(/^\uFEFF/, ''))}
          original={isWhole ? (text ?? null) : null}
        />
        {!isWhole && (
          <small>These are the first {formatCount(shownBytes)} bytes. Download the payload for the rest.</small>
        )}
        <Code label="Headers" text={lines.join('\n')} />
        <small>Signatures and credentials are not stored.</small>
      </div>
    </Card>
  );
}
