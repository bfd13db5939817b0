// The provider is a stand-in, because each release of the OpenTelemetry SDK admits only some versions of the API.
import assert from 'node:assert/strict';
import { createReceiver } from '@hookseal/verifier';
import { createMetrics } from '@hookseal/verifier/metrics';
import { createNoopMeter, type Meter, metrics } from '@opentelemetry/api';
import { secret, signedInput } from './routes.js';

const counted: unknown[] = [];
const meter: Meter = Object.create(createNoopMeter());
meter.createCounter = (name) => ({ add: (value, attributes) => void counted.push([name, value, attributes?.result]) });
metrics.setGlobalMeterProvider({ getMeter: () => meter });

const receiver = createReceiver({ secret, metrics: createMetrics() });
await receiver.receive(await signedInput('msg_1'), () => {});
assert.deepEqual(counted.at(-1), ['webhook_received_total', 1, 'handled']);
