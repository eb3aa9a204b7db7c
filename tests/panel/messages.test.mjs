import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NOTICES } from '../../www/notices.js';
import { LANGUAGES } from './support/languages.mjs';

const placeholders = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text.match(/[{}]\w*/g)?.sort()]));

for (const [owner, languages] of Object.entries({ 'the panel': LANGUAGES, 'the hosted page': NOTICES })) {
  test(`${owner} has 12 languages, each with the English keys and placeholders, and its own words`, () => {
    assert.deepEqual(Object.keys(languages).sort(), 'ar de en es fr id ja pt ru tr uk zh'.split(' '));
    const { en, ...translations } = languages;
    for (const [language, texts] of Object.entries(translations)) {
      assert.deepEqual(placeholders(texts), placeholders(en), language);
      const untranslated = Object.keys(en).filter((name) => !texts[name].trim() || texts[name] === en[name]);
      // "Status" is a word of several languages.
      assert.deepEqual(
        untranslated.filter((name) => name !== 'status'),
        [],
        language,
      );
    }
  });
}

test('every text that warns against paying again does so in the same words, in each language', () => {
  for (const [language, texts] of Object.entries(LANGUAGES)) {
    const { notLoadedText, doNotPayAgain } = NOTICES[language];
    for (const text of [
      texts.unknownText,
      texts.unavailableText,
      texts.reviewText,
      notLoadedText,
      doNotPayAgain,
    ]) {
      assert.ok(text.includes(texts.doNotPayAgain), `${language}: ${text}`);
    }
  }
});
