import { z } from 'zod';
import type { Context } from '../../context.js';
import { PRESET_NAMES, transformName } from '../../model/options.js';
import { failure, TEMPLATE_LIMITS } from '../../transform/limits.js';
import { checkTemplate } from '../../transform/template.js';
import { json, setting } from './setting.js';

const template = z
  .string()
  // Not trimmed, so that an error's line is the line in the tenant's editor.
  .overwrite((text) => text.replace(/^\uFEFF/, ''))
  .max(TEMPLATE_LIMITS.characters)
  .regex(/\S/, 'must not be empty')
  .regex(/^\P{Cs}*$/u, 'must not hold broken Unicode');

export const transformChoice = z.union(
  [transformName, z.strictObject({ template })],
  "must be a transform's name, or { template } with its text",
);

export const namesOf = ({ settings }: Context) => [...settings.transforms.map(({ name }) => name), ...PRESET_NAMES];

export function checkName(context: Context, name: string): void {
  const names = namesOf(context);
  if (!names.includes(name))
    throw failure(`transform: there is none named ${name}. Choose one of ${names.join(', ')}.`);
}

export const transformSetting = setting({
  fields: {
    transform: transformChoice.nullish(),
  },
  columns({ transform }, { context }) {
    if (typeof transform === 'string') checkName(context, transform);
    else if (transform) checkTemplate(transform.template);
    return { transform: json(transform) };
  },
});
