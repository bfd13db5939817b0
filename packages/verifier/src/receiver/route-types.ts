import type { PayloadSchema } from '../verify/schema.js';
import type { WebhookHandler } from './context.js';

declare const ROUTE: unique symbol;

/** Carries a payload's event types, for the compiler alone. No value has this member. */
interface Named<Name> {
  readonly [ROUTE]?: Name;
}

type Literal<Text> = Text extends string ? (string extends Text ? never : Text) : never;
type Field<Payload, Name> = Name extends keyof Payload ? Literal<Payload[Name]> : never;
type Else<First, Second> = [First] extends [never] ? Second : First;
/** An event with an action is also known by its name alone, as `issues` is beside `issues.opened`. */
type WithAction<Name extends string, Payload> = Name | `${Name}.${Field<Payload, 'action'>}`;
/** The fields that hold an event's type, for providers that have no `type` field. */
type TypeField = 'event_type' | 'eventType' | 'event' | 'eventCode' | 'subscriptionType' | 'object_kind' | 'topic';

type OwnNames<Payload> = Else<WithAction<Field<Payload, 'type'>, Payload>, Field<Payload, TypeField>>;
type NamesOf<Payload> = Payload extends unknown
  ? typeof ROUTE extends keyof Payload
    ? Literal<Payload[typeof ROUTE]>
    : WithAction<Field<Payload, 'type'>, Payload>
  : never;

type Tagged<Payload, Name extends string> = Payload extends unknown
  ? Payload & Named<WithAction<Name, Payload>>
  : never;
type FromUnion<Events> = Events extends { name: infer Name extends string; payload: infer Payload }
  ? Tagged<Payload, Literal<Name>>
  : Events & Named<OwnNames<Events>>;
type FromMap<Events> = { [Name in keyof Events & string]: Tagged<Events[Name], Name> }[keyof Events & string];
/** Whether every field is a payload. `unknown`, and a union whose events share no field, have no fields to judge by. */
type IsMap<Events> = [keyof Events] extends [never] ? false : [Events[keyof Events]] extends [object] ? true : false;

/** The payloads of `Events`, each marked with the event types that route to it. */
export type TypedPayload<Events> = IsMap<Events> extends true ? FromMap<Events> : FromUnion<Events>;

/**
 * Types the payload with the provider's own types, and checks nothing at run time. `Events` is a union of events, such as
 * `Stripe.Event`, or an object of payloads by event name, such as octokit's `WebhookEventMap`.
 *
 * @example
 * verifyWebhook({ scheme: stripe, secret, schema: typed<Stripe.Event>() }, {
 *   'invoice.paid': (webhook) => console.log(webhook.payload.data.object.amount_paid),
 * });
 */
export function typed<Events>(): PayloadSchema<TypedPayload<Events>> {
  return { '~standard': { version: 1, vendor: 'hookseal', validate: (value) => ({ value: value as never }) } };
}

type Prefixes<Name, Mark extends string> = Name extends `${infer Word}${Mark}${infer Rest}`
  ? `${Word}${Mark}` | `${Word}${Mark}${Prefixes<Rest, Mark>}`
  : never;
type Filters<Name> = Name | `${Prefixes<Name, '.'> | Prefixes<Name, '/'> | Prefixes<Name, ':'> | Prefixes<Name, '_'>}*`;
type Matched<Filter> = Filter extends `${infer Prefix}*` ? `${Prefix}${string}` : Filter;
type Narrowed<Payload, Filter> = Payload extends unknown
  ? [Extract<NamesOf<Payload>, Matched<Filter>>] extends [never]
    ? never
    : Payload
  : never;
/** The `*` route also gets events that do not fit a validating schema, so its payload is typed only with `typed()`. */
type AnyPayload<Payload> = typeof ROUTE extends keyof Payload ? Payload : unknown;

/** Handlers by event type: an exact type, a prefix such as `order.*`, or `*`. The most specific one runs. */
export type Routes<Request, Tx, Payload, Owner> = [NamesOf<Payload>] extends [never]
  ? Readonly<Record<string, WebhookHandler<Request, Tx, Payload, Owner>>>
  : {
      readonly [Filter in Filters<NamesOf<Payload>> | '*']?: WebhookHandler<
        Request,
        Tx,
        Filter extends '*' ? AnyPayload<Payload> : Narrowed<Payload, Filter>,
        Owner
      >;
    };

/** One function for every event, or one for each type. An event of any other type is acknowledged. */
export type Handler<Request = unknown, Tx = undefined, Payload = unknown, Owner = undefined> =
  WebhookHandler<Request, Tx, Payload, NoInfer<Owner>> | NoInfer<Routes<Request, Tx, Payload, Owner>>;
