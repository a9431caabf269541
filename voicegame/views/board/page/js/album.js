// The albums. They lie over the board without taking its keys, and go at a tap or with the next move.

import { byId, html, nameTag, unseen } from "./dom.js";
import { icon, toy } from "./pictures.js";

const album = byId("album");
album.addEventListener("click", hideAlbums);

const stickerPicture = ({ picture }, heroes) => html("span", { class: "rosette" }, toy("rosette"), icon(picture, heroes));

export function showAlbums({ albums }, heroes) {
  album.replaceChildren(...albums.map((each) => page(each, heroes)));
  album.togglePopover(albums.length > 0);
}

export function hideAlbums() {
  album.togglePopover(false);
  album.replaceChildren();
}

function page({ name, token, stickers }, heroes) {
  const place = (sticker) => html("li", { class: sticker.has ? null : "wanted" }, stickerPicture(sticker, heroes), sticker.name, !sticker.has && unseen(", still to get"));
  return html("div", { "data-colour": token.colour }, html("h2", {}, icon(token, heroes), nameTag(name)), html("ul", {}, ...stickers.map(place)));
}
