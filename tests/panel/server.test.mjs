import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { usePayment } from 'tillwatch/react';
import { app } from './support/react-app.mjs';

const built = (file) => readFileSync(new URL(`../../pkg/${file}`, import.meta.url), 'utf8');

function renderHook(options) {
  return renderToString(createElement(() => usePayment(options).snapshot.phase));
}

test('with no DOM, the hook and the element render as loading and start nothing', async (t) => {
  const started = [t.mock.method(globalThis, 'fetch'), t.mock.method(globalThis, 'setTimeout')];
  const markup = renderToString(app({ baseUrl: 'http://127.0.0.1:1', token: 'tok', panel: true }));
  await new Promise(setImmediate);
  assert.match(markup, /loading -<\/button><till-payment><\/till-payment>$/);
  assert.deepEqual(
    started.map(({ mock }) => mock.callCount()),
    [0, 0],
  );
});

test('a relative status URL renders on a server, which has nothing to resolve it against', () => {
  assert.equal(renderHook({ url: '/status/tok' }), 'loading');
});

test('a wrong option throws from the render that passes it', () => {
  assert.throws(() => renderHook({ url: '/status/tok', timeoutMs: -1 }), /TypeError.*timeoutMs/);
});

test('the React entry is marked as client code', () => {
  assert.match(built('react.js'), /^"use client";/);
});

test("both builds of the element name the QR library's author and licence, whose text is in the package", () => {
  for (const file of ['element.js', 'script/till-payment.js']) {
    assert.match(built(file), /lean-qr.*Copyright.*David Evans.*MIT License: see NOTICES\.txt/, file);
  }
  assert.match(built('NOTICES.txt'), /== lean-qr ==[^=]*David Evans[^=]*Permission is hereby granted/);
});
