// The tools, and what goes with the one in hand.

import { button, fill, h, repaint, select, set } from "../lib/dom.js";
import { wholeTownButton, zoomButtons } from "../showdown/gestures.js";
import { picturedButton } from "./icons.js";
import { TOOLS } from "./tools.js";

/**
 * @import { Pointer } from "./pointer.js"
 * @import { Canvas } from "./canvas.js"
 */

const GRIDS = { "1.0": "Snap to 1 inch", 0.5: "Snap to ½ inch", 0.1: "No snapping" };

/** @param {Pointer} pointer */
export function palette(pointer) {
  const buttons = Object.entries(TOOLS).map(([name, tool]) => {
    const made = picturedButton(name, () => pointer.take(name));
    const title = `${name} (${tool.key.toUpperCase()})`;
    return { tool, element: set(made, { title, "aria-keyshortcuts": tool.key }) };
  });
  const [hint, setting] = [h("p", "hint"), h("div", "row")];
  const finish = button("Finish", () => pointer.finish(), "primary");

  function show() {
    const { draft } = pointer.editor;
    if (pointer.tool.fits?.(draft) === false) return pointer.take("Select");
    for (const { tool, element } of buttons) {
      const hidden = tool.fits?.(draft) === false;
      set(element, { hidden, "aria-pressed": String(tool === pointer.tool) });
    }
    const kinds = pointer.tool.kinds?.(draft);
    if (kinds && !(pointer.kind in kinds)) [pointer.kind] = Object.keys(kinds);
    repaint(setting, [kinds, pointer.tool.key], () => {
      if (!kinds) return finish;
      const onchange = () => {
        pointer.kind = choice.value;
      };
      const label = pointer.tool.takes === "spot" ? "Side" : "Kind";
      const choice = select(kinds, pointer.kind, { "aria-label": label, onchange });
      return [choice, finish];
    });
    set(finish, { hidden: pointer.tool.takes !== "line", disabled: pointer.points.length < 2 });
    fill(hint, pointer.tool.hint);
  }

  pointer.addEventListener("change", show);
  pointer.editor.addEventListener("change", show);
  show();
  const elements = buttons.map(({ element }) => element);
  return h(
    "section",
    { class: "palette paper", "aria-label": "Tools" },
    h("div", "tools", elements),
    h("div", "tool-help", hint, setting),
  );
}

/** @param {Canvas} canvas */
export function viewTools(canvas) {
  const onchange = () => {
    canvas.step = Number(grid.value);
  };
  const grid = select(GRIDS, String(canvas.step), { "aria-label": "Grid", onchange });
  return h(
    "div",
    { class: "tools", role: "group", "aria-label": "Map tools" },
    zoomButtons(canvas.camera),
    wholeTownButton(canvas.camera),
    grid,
  );
}
