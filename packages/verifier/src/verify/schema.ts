import { isStandardSchema, placesOf, requireOption, type StandardSchema, WebhookError } from '@hookseal/protocol';
import { VerifiedWebhook, type Webhook } from './webhook.js';

export type PayloadSchema<Payload = unknown> = StandardSchema<Payload>;

export function checkSchema(schema: PayloadSchema | undefined): void {
  requireOption(
    schema === undefined || isStandardSchema(schema),
    '`schema` must be a Standard Schema, such as z.object({ ... }).',
  );
}

/** Makes the schema's output the webhook's payload, or rejects with `invalid_payload`. */
export async function validate<Payload>(webhook: Webhook, schema: PayloadSchema<Payload>): Promise<Webhook<Payload>> {
  const result = await schema['~standard'].validate(webhook.payload);
  if (!result.issues) return VerifiedWebhook.withPayload(webhook, result.value);
  throw new WebhookError(
    'invalid_payload',
    `The signature is valid, but the payload does not fit \`schema\` at ${placesOf(result.issues, 'payload')}. Compare the two.`,
  );
}
