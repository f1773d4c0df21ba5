// The tools, and what goes with the one in hand.

import { button, fill, h, repaint, select, set } from "../kit/dom.js";
import { zoomButtons } from "../showdown/gestures.js";
import { picturedButton } from "./icons.js";
import { TOOLS } from "./tools.js";

/**
 * @import { Hand } from "./hand.js"
 * @import { Sheet } from "./sheet.js"
 */

const GRIDS = { "1.0": "Snap to 1 inch", 0.5: "Snap to ½ inch", 0.1: "No snapping" };

/** @param {Hand} hand */
export function palette(hand) {
  const buttons = Object.entries(TOOLS).map(([name, tool]) => {
    const made = picturedButton(name, () => hand.take(name));
    const title = `${name} (${tool.key.toUpperCase()})`;
    return { tool, element: set(made, { title, "aria-keyshortcuts": tool.key }) };
  });
  const [hint, setting] = [h("p", "hint"), h("div", "row")];
  const finish = button("Finish", () => hand.finish(), "primary");

  function show() {
    for (const { tool, element } of buttons) {
      set(element, { "aria-pressed": String(tool === hand.tool) });
    }
    const kinds = hand.tool.kinds?.(hand.draft.plan);
    if (kinds && !(hand.kind in kinds)) [hand.kind] = Object.keys(kinds);
    repaint(setting, [kinds, hand.tool.key], () => {
      if (!kinds) return finish;
      const onchange = () => {
        hand.kind = choice.value;
      };
      const label = hand.tool.takes === "spot" ? "Side" : "Kind";
      const choice = select(kinds, hand.kind, { "aria-label": label, onchange });
      return [choice, finish];
    });
    set(finish, { hidden: hand.tool.takes !== "line", disabled: hand.points.length < 2 });
    fill(hint, hand.tool.hint);
  }

  hand.addEventListener("change", show);
  hand.draft.addEventListener("change", show);
  show();
  const elements = buttons.map(({ element }) => element);
  return h(
    "section",
    { class: "palette paper", "aria-label": "Tools" },
    h("div", "tools", elements),
    h("div", "tool-help", hint, setting),
  );
}

/** @param {Sheet} sheet */
export function viewTools(sheet) {
  const onchange = () => {
    sheet.step = Number(grid.value);
  };
  const grid = select(GRIDS, String(sheet.step), { "aria-label": "Grid", onchange });
  return h(
    "div",
    { class: "tools", role: "group", "aria-label": "Map tools" },
    zoomButtons(sheet.camera),
    grid,
  );
}
