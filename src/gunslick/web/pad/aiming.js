// A volley, step by step: at whom, how far, and how many rounds.

import { isOutage, messageOf, wasCalledOff } from "../lib/api.js";
import { button, fill, h, set, times } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { untilBack } from "../lib/outage.js";
import { counted, within } from "../lib/words.js";
import { keypad } from "./keypad.js";

/**
 * @import { Dock } from "./dock.js"
 * @import { Aiming as Aim, PadOdds as Volley } from "api"
 */

/** @param {Dock} dock */
export function chooseTarget(dock) {
  const { targets } = dock.sheet.tally.choices;
  if (targets.length === 1) return takeAim(dock, targets[0]);
  const men = targets.map((man) =>
    button([badge(dock.cast.coloursOf(man)), dock.cast.nameOf(man)], () => takeAim(dock, man)),
  );
  dock.ask("At whom?", h("div", "picks", men), { back: () => dock.show() });
}

/** @param {Dock} dock @param {string} target */
function takeAim(dock, target) {
  const { view, choices } = dock.sheet.tally;
  const mark = view.men[target];
  /** @type {Aim} */
  const aim = { target, inches: "", prone: Boolean(mark.prone), cover: false };
  const volleys = h("div", { class: "volleys", role: "group", "aria-label": "Rounds to fire" });
  const sum = h("p", { class: "reckoning", role: "status" });
  let asking = new AbortController();

  /** @param {Volley[]} odds @param {string} words */
  function paint(odds, words) {
    fill(sum, words);
    fill(
      volleys,
      times(view.men[view.active ?? ""].rounds, (n) => volleyButton(n + 1, odds[n], fire)),
    );
  }

  async function reckon() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    paint([], "Measure the range, then pick the rounds.");
    if (!/\d/.test(aim.inches)) return;
    try {
      const odds = await dock.sheet.odds(aim, signal);
      paint(odds, odds.some(({ allowed }) => allowed) ? worked(odds[0]) : "No shot can hit.");
    } catch (error) {
      if (wasCalledOff(error)) return;
      paint([], messageOf(error));
      const wanted = () => sum.isConnected && !signal.aborted;
      if (isOutage(error) && (await untilBack(wanted))) reckon();
    }
  }

  /** @param {number} rounds */
  function fire(rounds) {
    const shelter = `${aim.prone ? " prone" : ""}${aim.cover ? " cover" : ""}`;
    dock.enter(`fire ${target} ${rounds} at ${aim.inches}${shelter}`);
  }

  /** @param {"prone" | "cover"} shelter @param {string} label @param {boolean} disabled */
  function toggle(shelter, label, disabled) {
    const flip = () => {
      aim[shelter] = !aim[shelter];
      set(made, { "aria-pressed": String(aim[shelter]) });
      reckon();
    };
    const made = button(label, flip, { "aria-pressed": String(aim[shelter]), disabled });
    return made;
  }

  const { readout, keys } = keypad("Inches", true, (inches) => {
    aim.inches = inches;
    reckon();
  });
  const shelters = [toggle("prone", "Prone", mark.down > 0), toggle("cover", "Cover", false)];
  reckon();
  dock.ask(
    `Fire at ${within(dock.cast.nameOf(target))}`,
    [h("div", "measure", readout, shelters), keys, sum, volleys],
    { back: () => (choices.targets.length > 1 ? chooseTarget(dock) : dock.show()) },
  );
}

/** @param {number} rounds @param {Volley | undefined} odds @param {(rounds: number) => void} fire */
function volleyButton(rounds, odds, fire) {
  const chance = odds?.allowed ? `${odds.percent}%` : "–";
  const label = [h("small", {}, counted(rounds, "round")), " ", h("strong", {}, chance)];
  return button(label, () => fire(rounds), { class: "primary", disabled: !odds?.allowed });
}

/** @param {Volley} single */
function worked({ terms: { weapon, rounds, ...less } }) {
  const off = Object.entries(less).filter(([, points]) => points);
  const parts = off.map(([term, points]) => ` − ${-points} ${term}`);
  return `${weapon}${parts.join("")} + ${rounds} a round`;
}
