// A volley, step by step: at whom, how far, and how many rounds.

import { isOutage, messageOf, wasCalledOff } from "../lib/api.js";
import { button, fill, h, set, times } from "../lib/dom.js";
import { untilBack } from "../lib/outage.js";
import { counted, steadied, within } from "../lib/words.js";
import { keypad } from "./keypad.js";
import { pickMan } from "./picking.js";

/**
 * @import { Dock } from "./dock.js"
 * @import { Aiming as Aim, PadOdds as Volley } from "api"
 */

/** @param {Dock} dock */
export function chooseTarget(dock) {
  const { targets } = dock.sheet.tally.choices;
  pickMan(dock, "At whom?", targets, (target, back) => measure(dock, target, null, back));
}

/** The shot that a man who aims fires by himself. @param {Dock} dock */
export function chooseSnap(dock) {
  const { snaps } = dock.sheet.tally.choices;
  pickMan(dock, "Which rider is seen?", Object.keys(snaps), (target, back) => {
    /** @param {string} firer @param {() => void} back */
    const then = (firer, back) => measure(dock, target, firer, back);
    pickMan(dock, "Who has him in his sights?", snaps[target], then, back);
  });
}

/** @param {Dock} dock @param {string} target @param {string | null} firer If he fires by his aim. @param {() => void} back */
function measure(dock, target, firer, back) {
  const { board, view, choices } = dock.sheet.tally;
  const mark = view.men[target];
  const shooter = view.men[firer ?? view.active ?? ""];
  const blow = !board.weapons[shooter.weapon ?? ""].rounds;
  const sizes = firer ? [shooter.aim?.rounds ?? 0] : times(choices.rounds, (n) => n + 1);
  const coach = mark.coach ?? Object.keys(board.steeds).find((id) => board.steeds[id].cover);
  /** @type {Aim} */
  const aim = { target, inches: "", prone: Boolean(mark.prone), cover: false };
  Object.assign(aim, { horse: mark.coach, firer });
  const volleys = h("div", { class: "volleys", role: "group", "aria-label": "Rounds to fire" });
  const sum = h("p", { class: "reckoning", role: "status" });
  let asking = new AbortController();

  /** @param {Volley[]} odds @param {string} words */
  function paint(odds, words) {
    fill(sum, words);
    fill(
      volleys,
      sizes.map((size, n) =>
        volleyButton(blow ? "a blow" : counted(size, "round"), odds[n], () => fire(size)),
      ),
    );
  }

  async function reckon() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    paint([], `Measure the range${sizes.length > 1 ? ", then pick the rounds" : ""}.`);
    if (!/\d/.test(aim.inches)) return;
    try {
      const odds = await dock.sheet.odds(aim, signal);
      const hopeless = odds.every(({ allowed }) => !allowed) && odds.at(-1)?.refusal;
      paint(odds, hopeless ? steadied(hopeless) : worked(odds[0]));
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
    const shot = firer ? `snap ${firer} ${target}` : `fire ${target} ${rounds}`;
    dock.enter(`${shot} at ${aim.inches}${shelter}${aim.horse ? ` on ${aim.horse}` : ""}`);
  }

  const showShelters = () => {
    for (const [shelter, made] of toggles)
      set(made, { "aria-pressed": `${Boolean(aim[shelter])}` });
  };
  /** @type {Map<"prone" | "cover" | "horse", HTMLElement>} */
  const toggles = new Map();

  /** @param {"prone" | "cover" | "horse"} shelter @param {string} label @param {() => Partial<Aim>} change */
  function toggle(shelter, label, change) {
    const flip = () => {
      Object.assign(aim, change());
      showShelters();
      reckon();
    };
    toggles.set(shelter, button(label, flip, { disabled: shelter === "prone" && mark.down > 0 }));
  }

  if (view.phase !== "ride") toggle("prone", "Prone", () => ({ prone: !aim.prone, horse: null }));
  toggle("cover", "Cover", () => ({ cover: !aim.cover }));
  if (coach && !mark.down) {
    const flip = () => ({ horse: aim.horse ? null : coach, prone: false });
    toggle("horse", `On the ${board.steeds[coach].look}`, flip);
  }
  showShelters();

  const { readout, keys } = keypad("Inches", true, (inches) => {
    aim.inches = inches;
    reckon();
  });
  reckon();
  const at = within(dock.cast.nameOf(target));
  const title = firer ? `${dock.cast.nameOf(firer)} fires at` : blow ? "Strike at" : "Fire at";
  const measures = h("div", "measure", readout, [...toggles.values()]);
  dock.ask(`${title} ${at}`, [measures, keys, sum, volleys], { back });
}

/** @param {string} size @param {Volley | undefined} odds @param {() => void} fire */
function volleyButton(size, odds, fire) {
  const chance = odds?.allowed ? `${odds.percent}%` : "–";
  const label = [h("small", {}, size), " ", h("strong", {}, chance)];
  return button(label, fire, { class: "primary", disabled: !odds?.allowed });
}

/** @param {Volley} volley */
function worked({ rounds: fired, terms: { weapon, rounds, ...rest } }) {
  const terms = Object.entries(rest).filter(([, points]) => points);
  const parts = terms.map(([term, n]) => ` ${n < 0 ? "−" : "+"} ${Math.abs(n)} ${term}`);
  return `${weapon}${parts.join("")}${rounds ? ` + ${rounds / fired} a round` : ""}`;
}
