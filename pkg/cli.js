#!/usr/bin/env node
import './node/diagnose.js';
import './node/sandbox.js';
import './node/till.js';
import './lib/cli.js';
