#!/bin/sh
# Double-click this file to play.
cd "$(dirname "$0")" || exit 1

for name in python3 python3.12 python3.13; do
  python=$(command -v "$name") || continue
  # Without Apple's developer tools, its python3 only opens a dialog that offers them.
  if [ "$python" = /usr/bin/python3 ] && ! xcode-select -p >/dev/null 2>&1; then continue; fi
  if "$python" -c pass 2>/dev/null; then exec "$python" run.py "$@"; fi
done
advice="The game needs Python 3.12, which is free. Choose the macOS installer at the foot of the page that opens."
advice="$advice Then double-click this file again."
echo "$advice"
open https://www.python.org/downloads/release/python-31210/
say "$advice"
exit 1
