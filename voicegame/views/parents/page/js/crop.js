// Lets a parent choose the square of a photo: by dragging it, or with three sliders, which keys and switches can work.

import { byId } from "/js/dom.js";
import { openDialog } from "./dialogs.js";
import { onSubmit } from "./fields.js";
import { drawSquare, squareOf } from "./photos.js";

const dialog = byId("crop-dialog");
const canvas = byId("crop");
const [zoom, across, down] = ["crop-zoom", "crop-across", "crop-down"].map(byId);
let photo;
let take;
let grip = null; // where a drag began

/** `taking` gets the small square. */
export function cropPhoto(opened, taking) {
  [photo, take] = [opened, taking];
  dialog.firstElementChild.reset();
  if (photo.image.height > photo.image.width) down.value = 10; // in an upright photo, the head is near the top
  draw();
  openDialog(dialog);
}

function crop() {
  const { width, height } = photo.image;
  const side = Math.min(width, height) / (1 + zoom.valueAsNumber / 4);
  return { side, left: ((width - side) * across.valueAsNumber) / 100, top: ((height - side) * down.valueAsNumber) / 100 };
}

const draw = () => drawSquare(canvas, photo.image, crop());

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  grip = { x: event.clientX, y: event.clientY, ...crop() };
});
canvas.addEventListener("pointermove", (event) => {
  if (!canvas.hasPointerCapture(event.pointerId)) return;
  const scale = grip.side / canvas.clientWidth;
  const percent = (start, moved, whole) => (whole > grip.side ? (100 * (start - moved * scale)) / (whole - grip.side) : 50);
  across.value = percent(grip.left, event.clientX - grip.x, photo.image.width);
  down.value = percent(grip.top, event.clientY - grip.y, photo.image.height);
  canvas.dispatchEvent(new Event("input", { bubbles: true }));
});
dialog.addEventListener("input", draw);

onSubmit(dialog.firstElementChild, async () => {
  const square = await squareOf(photo, crop());
  dialog.close();
  take(square);
});
