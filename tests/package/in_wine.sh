#!/usr/bin/env bash
# in_wine.sh PROGRAM [ARGUMENTS] runs a test for ctest, which waits until its pipes close. Wine's own processes
# would inherit them and can outlive the test, so its output goes through a file.
output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
wine "$@" &>"$output"
