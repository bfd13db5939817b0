import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { openSender, scenario } from './support/harness.js';
import { sqlite } from './support/stores.js';

const contentOf = (document, type) => document.webhooks[type].post.requestBody.content['application/json'];
const fits = ({ components, ...document }, type, body) =>
  formats.default(new Ajv2020({ strict: false })).validate({ ...contentOf(document, type).schema, components }, body);

test('references survive the export, whatever their form, and two types may share an $id', async () => {
  const tree = z.object({
    size: z.number(),
    get parts() {
      return z.array(tree);
    },
  });
  const { sender } = openSender(await sqlite.create(), { catalog: { tree } });
  const sized = (type) => ({
    $id: 'https://shop.example/part',
    $defs: {
      'a/b c': { type },
      named: { $anchor: 'count', type },
      inner: { $id: 'inner', allOf: [{ $ref: '#/$defs/x' }], $defs: { x: { type } } },
    },
    properties: {
      size: { $ref: '#/$defs/a~1b%20c' },
      default: { $ref: '#count' },
      depth: { $ref: 'inner' },
      parts: { items: { $ref: 'https://shop.example/part' } },
    },
  });
  await sender.eventTypes.putMany([
    { type: 'a:b', schema: sized('number'), description: 'Sized.', deprecated: true, examples: [{ size: 1 }] },
    { type: 'a/b', schema: sized('string') },
    { type: 'loose', schema: { $ref: 'elsewhere.json', items: { $ref: '#/nowhere' } }, enforced: false },
    { type: 'secret', hidden: true },
  ]);
  const document = await sender.eventTypes.openapi({ title: 'Shop' });
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(JSON.stringify(document)).not.toContain('secret');
  expect(document.webhooks['a:b'].post).toMatchObject({ description: 'Sized.', deprecated: true });

  const example = contentOf(document, 'a:b').examples.example1.value;
  expect(fits(document, 'a:b', example)).toBe(true);
  for (const field of ['size', 'default', 'depth']) {
    const data = { parts: [{ [field]: 'text' }] };
    expect(['a:b', 'a/b'].map((type) => fits(document, type, { ...example, type, data }))).toEqual([false, true]);
  }
  const trees = [1, 'text'].map((size) => ({
    ...example,
    type: 'tree',
    data: { size: 1, parts: [{ size, parts: [] }] },
  }));
  expect(trees.map((body) => fits(document, 'tree', body))).toEqual([true, false]);
});

test.each(['standard', 'svix'])('the export describes what a %s endpoint gets', async (defaultScheme) => {
  const { sender, send, sink, arrivals } = await scenario(sqlite, { defaultScheme });
  await sender.eventTypes.put({ type: 'order.created', schema: { type: 'object', required: ['total'] } });
  await send({ total: 1 });
  await arrivals(1);
  const [{ headers, body }] = sink.requests;
  const document = await sender.eventTypes.openapi();
  expect(fits(document, 'order.created', JSON.parse(body))).toBe(true);
  const signing = Object.keys(headers).filter((name) => /^(webhook|svix)-(id|timestamp|signature)$/.test(name));
  expect(Object.keys(document.components.parameters).sort()).toEqual(signing.sort());
});
