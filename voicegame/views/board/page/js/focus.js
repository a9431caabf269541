/** Moves the focus by one among the buttons that work now, round and round. */
export function moveFocus(direction, within) {
  const buttons = [...within.querySelectorAll("button")];
  const works = (button) => button.ariaDisabled !== "true";
  if (direction < 0) buttons.reverse();
  const next = buttons.indexOf(document.activeElement) + 1;
  (buttons.slice(next).find(works) ?? buttons.find(works))?.focus();
}
