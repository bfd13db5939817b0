import { readFileSync } from 'node:fs';
import { webhookApi as expressApi } from '@hookseal/api/express';
import { webhookApi } from '@hookseal/api/web';
import { expect, test } from 'vitest';
import { colorSheet, contrastOf } from '../src/portal/colors.js';
import { BASE, HOSTS, hasConsole, mountIn, newSender } from './hosts.js';

test('a bad option is refused by name', () => {
  const sender = newSender();
  for (const [options, cause] of [
    [{ sender: undefined }, 'sender:'],
    [{ sesion() {} }, '"sesion"'],
    [{ session: { tenant: 'acme' } }, 'session:'],
    [{ adminToken: '' }, 'adminToken:'],
    [{ publicUrl: 'acme.test' }, 'publicUrl:'],
    [{ basePath: 'webhooks' }, 'basePath:'],
    [{ basePath: '/webhooks/*' }, 'basePath:'],
    [{ basePath: '/:team/webhooks' }, 'basePath:'],
    [{ portal: { name: ' ' } }, 'portal.name:'],
    [{ portal: { colors: { accent: 'red;}' } } }, 'portal.colors.accent:'],
    [{ portal: { logo: 'https://a.test;script-src/logo.png' } }, 'portal.logo:'],
    [{ portal: { signInUrl: 'javascript:alert(1)' } }, 'portal.signInUrl:'],
    [{ portal: { signInUrl: '//other.test' } }, 'portal.signInUrl:'],
    [{ portal: { frameAncestors: ['*'] } }, 'portal.frameAncestors.0:'],
    [{ portal: { frameAncestors: ['https://a.test; script-src *'] } }, 'portal.frameAncestors.0:'],
  ]) {
    const refusal = { name: 'ApiError', code: 'invalid_option', message: expect.stringContaining(cause) };
    expect(() => webhookApi({ sender, ...options })).toThrow(expect.objectContaining(refusal));
  }
  expect(() => expressApi({ sender, basePath: '/webhooks' })).toThrow('"basePath"');
});

test.skipIf(!hasConsole)("a brand stays text, and the policy opens only to the host's origins", async () => {
  const portal = {
    name: '<b>"$&',
    logo: 'https://cdn.acme.test/a".png',
    frameAncestors: [' HTTPS://App.acme.test/', 'self'],
  };
  const { text, headers } = await (await mountIn(HOSTS['a fetch handler'], { portal })).send('GET', BASE);
  expect(text).toContain('<title>&#60;b&#62;&#34;$&#38;</title>');
  expect(text).not.toMatch(/<b>|a"\.png|hookseal/i);
  expect(headers['content-security-policy']).toMatch(
    /img-src 'self' data: https:\/\/cdn\.acme\.test;.*frame-ancestors https:\/\/app\.acme\.test 'self'$/,
  );
});

test('any accent leaves buttons and links readable, on every background of both themes', () => {
  expect(contrastOf('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
  const tokens = readFileSync(new URL('../../../apps/console/src/styles/tokens.css', import.meta.url), 'utf8');
  const colorsOf = (css, name) =>
    [...css.matchAll(new RegExp(`--${name}: ?#(\\w+)`, 'g'))].map(
      ([, hex]) => `#${hex.length === 3 ? hex + hex : hex}`,
    );
  for (const accent of ['#000000', '#ffffff', '#ffe600', '#777777', '#0000ff', '#ff0000', '#00d4aa']) {
    const sheet = colorSheet({ accent });
    for (const theme of [0, 1]) {
      expect(contrastOf(accent, colorsOf(sheet, 'on-accent')[theme])).toBeGreaterThanOrEqual(4.5);
      for (const background of ['page', 'surface', 'sunken', 'hover']) {
        expect(contrastOf(colorsOf(sheet, 'link')[theme], colorsOf(tokens, background)[theme])).toBeGreaterThan(4.5);
      }
    }
  }
});
