// A double tap is one move, even when the first tap has put another button under the finger.

const DOUBLE_MS = 400;
const BOUNCE_MS = 120;
const SAME_PLACE_PX = 40;
let lastTap = { timeStamp: -Infinity };
let lastKey = { timeStamp: -Infinity };

export function dropDoubleTaps() {
  addEventListener("click", dropIfDouble, { capture: true });
}

/** True also of a key that is held down. */
export function isDoubleKey(event) {
  const double = event.repeat || (event.code === lastKey.code && event.shiftKey === lastKey.shiftKey && soonAfter(lastKey, event));
  if (!double) lastKey = { code: event.code, shiftKey: event.shiftKey, timeStamp: event.timeStamp };
  return double;
}

export function forgetKey() {
  lastKey = { timeStamp: -Infinity };
}

function dropIfDouble(event) {
  if (event.detail === 0) return; // from a key or a switch
  const face = event.target.closest("[data-kind=face]");
  const again = face && face === lastTap.face; // two real dice alike
  const near = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < SAME_PLACE_PX;
  // The system's own double click counts too, since people with slow hands lengthen it.
  const double = again ? event.timeStamp - lastTap.timeStamp < BOUNCE_MS : event.detail === 2 || (near && soonAfter(lastTap, event));
  if (double) event.stopPropagation();
  else lastTap = { face, clientX: event.clientX, clientY: event.clientY, timeStamp: event.timeStamp };
}

function soonAfter(earlier, event) {
  return event.timeStamp - earlier.timeStamp < DOUBLE_MS;
}
