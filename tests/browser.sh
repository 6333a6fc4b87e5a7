#!/usr/bin/env bash
# The HTML walkthrough and the page of `serve` in Chromium, and the guards of the server.
set -euo pipefail
CHROMIUM=$(command -v chromium) && [[ -d tests/browser/node_modules ]] || exit 77
CHROMIUM=$CHROMIUM node --test --test-concurrency=1 tests/browser/*.test.js
