#!/usr/bin/env node
// Not in dist: a package manager links a bin at install time, which in a checkout is before the build.
import '../dist/main.js';
