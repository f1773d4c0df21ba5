// Standing orders where they can be seen: a line on each man's card, and a flag where he is going.

import { reporting } from "../lib/dialogs.js";
import { button, fill, h, repaint, svg } from "../lib/dom.js";
import { placed, shape } from "../lib/drawing.js";
import { capital, steadied, within } from "../lib/words.js";
import { pathOf } from "./orders.js";

/**
 * @import { Sitting } from "../games.js"
 * @import { ShowdownView as View } from "api"
 * @import { ShowdownScene } from "./scene.js"
 */

/** @param {ShowdownScene} scene @param {Sitting} sitting @param {View} view */
export function showOrders({ roster, map, cast }, sitting, view) {
  const seats = sitting.seats();
  roster.claim(seats);
  const flags = [];
  for (const [id, man] of Object.entries(view.men)) {
    const ours = seats.includes(man.side) && !man.out && view.phase !== "over";
    // Where his place is not shown, a hidden man's card looks the same with an order or without.
    const veiled = ours && man.hidden && (seats.length > 1 || !man.at);
    const order = ours && !veiled ? sitting.standing(man.side)?.orders[id] : undefined;
    const doing =
      order && steadied(order.stopped ? `Stopped ${order.doing}` : capital(order.doing));
    const words = veiled ? seats.length > 1 && "Orders are secret" : doing;
    const cancel = reporting(() => sitting.send(man.side, "DELETE", pathOf(id)), `cancel ${id}`);
    const label = `Cancel the order of ${within(cast.nameOf(id))}`;
    repaint(roster.orders[id], words ?? null, () =>
      words
        ? [h("span", {}, words), order && button("Cancel", cancel, { "aria-label": label })]
        : [],
    );
    if (!order?.to || order.stopped) continue;
    const flag = [shape("pole", "M0 0V-22"), shape("pennant", "M0-22l15 5-15 5Z")];
    const transform = placed(order.to, map.pieces.unit);
    flags.push(svg("g", { class: `flag ${cast.coloursOf(id).hue}`, transform }, flag));
  }
  fill(map.orders, flags);
}
