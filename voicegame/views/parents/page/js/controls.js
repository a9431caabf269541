// Settings and house rules: a switch or a slider each, with its level in words beside it.

import { byId, html, setAttributes } from "/js/dom.js";
import { attempt } from "./fields.js";
import { change, watch } from "./game.js";

const levelOf = (control, value) => (control.levels ? `${value} of ${control.levels.at(-1)}` : value ? "On" : "Off");
const valueOf = (input) => (input.type === "range" ? input.valueAsNumber : input.checked);

function show(control, value) {
  const input = byId(control.field);
  input[control.levels ? "value" : "checked"] = value;
  setAttributes(input, { "aria-valuetext": control.levels && levelOf(control, value) });
  byId(`${control.field}-level`).textContent = levelOf(control, value);
}

function row(control) {
  const { field, levels } = control;
  const kind = levels ? { type: "range", min: levels[0], max: levels.at(-1) } : { type: "checkbox", role: "switch" };
  const input = html("input", { id: field, "aria-describedby": `${field}-note`, ...kind });
  input.addEventListener("input", () => show(control, valueOf(input)));
  input.addEventListener("change", () => {
    const value = valueOf(input);
    attempt(input, () => change("settings", { field, value }, `${control.label}: ${levelOf(control, value).toLowerCase()}. Saved.`));
  });
  const ours = control.section === "rules" ? [" ", html("span", { class: "tag" }, "Ours")] : [];
  return html("div", { class: "control" },
    html("div", {}, html("label", { for: field }, control.label, ...ours), html("p", { id: `${field}-note`, class: "note" }, control.note)),
    html("div", { class: "setter" }, input, html("span", { id: `${field}-level`, "aria-hidden": true })));
}

watch(({ controls }) => {
  for (const control of controls) {
    if (!byId(control.field)) byId(`${control.section}-list`).append(row(control));
    if (!byId(control.field).matches(":active")) show(control, control.value); // not under a dragging finger
  }
});
