// A double tap is one move, even when the first tap has put another button under the finger.

const DOUBLE_MS = 400;
const BOUNCE_MS = 120;
const SAME_PLACE_PX = 40;
let lastTap = { timeStamp: -Infinity };
let lastKey = { timeStamp: -Infinity };

/** True also of a key that is held down. */
export function isDoubleKey(event) {
  const double = event.repeat || (event.code === lastKey.code && event.shiftKey === lastKey.shiftKey && soonAfter(lastKey, event));
  if (!double) lastKey = { code: event.code, shiftKey: event.shiftKey, timeStamp: event.timeStamp };
  return double;
}

export function forgetKey() {
  lastKey = { timeStamp: -Infinity };
}

/** True also of a second finger on the same control. `clicks` is the system's count, whose time slow hands lengthen. */
export function isDoubleTap(tap) {
  const same = tap.control === lastTap.control;
  const near = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_PLACE_PX;
  const twoDiceAlike = same && tap.control.matches("[data-kind=face]");
  const double = twoDiceAlike ? tap.timeStamp - lastTap.timeStamp < BOUNCE_MS : tap.clicks === 2 || ((same || near) && soonAfter(lastTap, tap));
  if (!double) lastTap = tap;
  return double;
}

function soonAfter(earlier, event) {
  return event.timeStamp - earlier.timeStamp < DOUBLE_MS;
}
