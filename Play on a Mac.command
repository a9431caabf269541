#!/bin/sh
# Double-click this file to play.
cd "$(dirname "$0")" || exit 1

# A new Mac has a python3 that only offers to install Apple's developer tools, so it is tried out.
if python3 -c pass 2>/dev/null; then
  exec python3 run.py "$@"
fi
advice="The game needs Python, which is free. Install it from the page that opens, and double-click this file again."
echo "$advice"
open https://www.python.org/downloads/
say "$advice"
exit 1
