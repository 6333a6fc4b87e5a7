#!/usr/bin/env bash
# Steps through HTML walkthroughs in Chromium.
set -euo pipefail
CHROMIUM=$(command -v chromium) && [[ -d tests/browser/node_modules ]] || exit 77
CHROMIUM=$CHROMIUM node --test tests/browser/walkthrough.test.js
