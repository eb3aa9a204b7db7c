// Runs the Rust tests of src/wasm/watch/, which drives the watch with a browser's timers and `fetch`, in
// Chromium and Firefox.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../run.mjs';
import { chromiumFlags, programPath } from '../tools/programs.mjs';

export function testDriver() {
  const capabilities = join(root, 'target/webdriver.json');
  mkdirSync(join(root, 'target'), { recursive: true });
  writeFileSync(
    capabilities,
    JSON.stringify({
      'goog:chromeOptions': { binary: programPath('chromium'), args: chromiumFlags },
      'moz:firefoxOptions': { binary: programPath('firefox') },
    }),
  );
  run(
    'wasm-pack',
    [
      ...['test', '--mode=no-install', '--headless'],
      ...['--chrome', `--chromedriver=${programPath('chromedriver')}`],
      ...['--firefox', `--geckodriver=${programPath('geckodriver')}`],
      ...['--', '--lib', '--locked', '--no-default-features', '--features=wasm-watch,std'],
    ],
    {
      env: {
        ...process.env,
        WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
        WASM_BINDGEN_TEST_TIMEOUT: '120',
      },
    },
  );
}
