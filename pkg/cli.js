#!/usr/bin/env node
import './node/sandbox.js';
import './lib/cli.js';
