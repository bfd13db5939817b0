import {
  isStandardSchema,
  placesOf,
  requireOption,
  type SchemaIssue,
  type StandardSchema,
  WebhookError,
} from '@hookseal/protocol';
import { VerifiedWebhook, type Webhook } from './webhook.js';

/** Any Standard Schema, or `typed()`. Its output becomes `webhook.payload`. */
export type PayloadSchema<Payload = unknown> = StandardSchema<Payload>;

type Issues = readonly SchemaIssue[];

export function checkSchema(schema: PayloadSchema | undefined): void {
  requireOption(
    schema === undefined || isStandardSchema(schema),
    '`schema` must be a Standard Schema, such as z.object({ ... }).',
  );
}

/** Makes the schema's output the webhook's payload. If it does not fit, resolves to the places where it does not. */
export async function tryValidating(webhook: Webhook, schema: PayloadSchema): Promise<Issues | undefined> {
  const result = await schema['~standard'].validate(webhook.payload);
  if (!result.issues) VerifiedWebhook.withPayload(webhook, result.value);
  return result.issues;
}

/** Makes the schema's output the webhook's payload, or rejects with `invalid_payload`. */
export async function validate<Payload>(webhook: Webhook, schema: PayloadSchema<Payload>): Promise<Webhook<Payload>> {
  const issues = await tryValidating(webhook, schema);
  if (issues) throw misfit(issues);
  return webhook as Webhook<Payload>;
}

export function misfit(issues: Issues): WebhookError {
  return new WebhookError(
    'invalid_payload',
    `The signature is valid, but the payload does not fit \`schema\` at ${placesOf(issues, 'payload')}. Compare the two.`,
  );
}
