// A photo is made small here in the browser, which also leaves behind where and when it was taken.

import { Refusal } from "./game.js";

const MOST_MEGABYTES = 20;
const SIDE = 400; // pixels: twice the largest die
const TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

export const PHOTO_LIMITS = `PNG, JPEG, GIF or WebP, up to ${MOST_MEGABYTES} MB. A small square copy is kept, on this computer only.`;

/** The middle of the photo, as a small square. Throws a Refusal. */
export async function shrunk(file) {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) throw new Refusal(`That photo is larger than ${MOST_MEGABYTES} MB. Choose a smaller one.`);
  const image = TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => null));
  if (!image) throw new Refusal("That file can’t be opened as a PNG, JPEG, GIF or WebP image. Export it as one of those.");
  if (!(file instanceof File) && image.width === SIDE && image.height === SIDE) return file; // made here before
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const side = Math.min(image.width, image.height);
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  pen.drawImage(image, (image.width - side) / 2, (image.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  return canvas.convertToBlob({ type: file.type === "image/jpeg" ? file.type : "image/png", quality: 0.9 });
}

/** The photo that a theme has already. */
export async function fetched(address) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Refusal("This photo can’t be found any more. Pick a picture again.");
  return shrunk(await response.blob());
}

export function base64(photo) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(",")[1]));
    reader.readAsDataURL(photo);
  });
}
