// A photo is made small here in the browser, which also leaves behind where and when it was taken.

import { Refusal } from "./game.js";

const MOST_MEGABYTES = 20;
const SIDE = 400; // pixels: twice the largest die
const HEIC =
  "That is an iPhone’s HEIC photo, which this browser can’t open. To get a JPEG: on a Mac, open it in Preview and choose File, Export, JPEG. " +
  "On Windows, open it in Photos and choose Save as, JPG. Or take a screenshot of the photo, and use that.";

export const PHOTO_LIMITS = `PNG, JPEG, GIF or WebP, up to ${MOST_MEGABYTES} MB. A small square copy is kept, on this computer only.`;

/** Throws a Refusal. */
export async function openPhoto(file) {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) throw new Refusal(`That photo is larger than ${MOST_MEGABYTES} MB. Choose a smaller one.`);
  const image = await createImageBitmap(file).catch(() => null);
  if (image) return { image, type: ["image/png", "image/gif", "image/webp"].includes(file.type) ? "image/png" : "image/jpeg" };
  // By its first bytes, since such a file is often just renamed.
  const fromAnIphone = /^ftyp(hei|hev|mif1)/.test(await file.slice(4, 12).text());
  throw new Refusal(fromAnIphone ? HEIC : "That file can’t be opened as a PNG, JPEG, GIF or WebP image. Export it as one of those.");
}

export function drawSquare(canvas, image, { left, top, side }) {
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, left, top, side, side, 0, 0, canvas.width, canvas.height);
}

export function squareOf({ image, type }, crop) {
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  drawSquare(canvas, image, crop);
  return canvas.convertToBlob({ type, quality: 0.9 });
}

/** The photo that a theme has already. One that was not made here is cut to its middle, as the board shows it. */
export async function fetched(address) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Refusal("This photo can’t be found any more. Pick a picture again.");
  const file = await response.blob();
  const photo = await openPhoto(file);
  const { width, height } = photo.image;
  const side = Math.min(width, height);
  return width === SIDE && height === SIDE ? file : squareOf(photo, { left: (width - side) / 2, top: (height - side) / 2, side });
}

export function base64(photo) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(",")[1]));
    reader.readAsDataURL(photo);
  });
}
