import { requireOption, WebhookError } from '@hookseal/protocol';
import { VerifiedWebhook, type Webhook } from './webhook.js';

interface Issue {
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Result<Payload> = { readonly value: Payload; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** A Standard Schema, as zod, Valibot and ArkType make. */
export interface PayloadSchema<Payload = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Result<NoInfer<Payload>> | Promise<Result<NoInfer<Payload>>>;
    readonly types?: { readonly output: Payload } | undefined;
  };
}

const MAX_ISSUES_NAMED = 5;

export function checkSchema(schema: PayloadSchema | undefined): void {
  requireOption(
    schema === undefined || typeof schema?.['~standard']?.validate === 'function',
    '`schema` must be a Standard Schema, such as z.object({ ... }).',
  );
}

/** Makes the schema's output the webhook's payload, or rejects with `invalid_payload`. */
export async function validate<Payload>(webhook: Webhook, schema: PayloadSchema<Payload>): Promise<Webhook<Payload>> {
  const result = await schema['~standard'].validate(webhook.payload);
  if (!result.issues) return VerifiedWebhook.withPayload(webhook, result.value);
  // Only where, not what: some libraries quote the value in their message.
  const places = [...new Set(result.issues.slice(0, MAX_ISSUES_NAMED).map(placeOf))].join(', ');
  throw new WebhookError(
    'invalid_payload',
    `The signature is valid, but the payload does not fit \`schema\` at ${places}. Compare the two.`,
  );
}

function placeOf({ path = [] }: Issue): string {
  // A key can be the payload's own data, such as an email address, unless it looks like a field's name.
  const keys = Array.from(path.slice(0, 10), (step) => String(typeof step === 'object' ? step.key : step));
  return ['payload', ...keys.map((key) => (/^\w{1,40}$/.test(key) ? key : '*'))].join('.');
}
