// The buttons of a man's card and of a Horse Card. Deeds of one kind share a button.

import { button, h, times } from "../lib/dom.js";
import { capital, counted, isolated, within } from "../lib/words.js";
import { chooseSnap, chooseTarget } from "./aiming.js";
import { manOption, pickMan, pickOne, pickSome, step } from "./picking.js";

/** @import { Dock } from "./dock.js" */

/** Those that move the game on have their place in the foot. */
const ENDS_THE_CARD = ["wait", "done"];

/** @param {Dock} dock */
export function deedButtons(dock) {
  const { choices } = dock.sheet.tally;
  /** @type {Map<string, string[]>} */
  const kinds = new Map();
  for (const deed of choices.deeds.filter((each) => !ENDS_THE_CARD.includes(each))) {
    const kind = choices.named[deed]?.action ?? deed;
    kinds.set(kind, [...(kinds.get(kind) ?? []), deed]);
  }
  /** @param {object} options @param {string} label @param {(dock: Dock) => void} ask */
  const offer = (options, label, ask) =>
    Object.keys(options).length > 0 && button(label, () => ask(dock));
  return [
    ...[...kinds].map(([kind, deeds]) => kindButton(dock, kind, deeds)),
    offer(choices.exits, "Leave", chooseExit),
    offer(choices.brings, "Bring loot", chooseLoot),
    offer(choices.aims, "Aim", chooseAim),
    offer(choices.snaps, "Draws fire", chooseSnap),
  ].filter((each) => each !== false);
}

/** @param {Dock} dock */
export function fireButton(dock) {
  const { board, view, choices } = dock.sheet.tally;
  const { weapon } = view.men[view.active ?? ""];
  const label = weapon && !board.weapons[weapon].rounds ? "Strike" : "Fire";
  return weapon && button(label, () => chooseTarget(dock), { disabled: !choices.targets.length });
}

/** @param {Dock} dock @param {string} kind @param {string[]} deeds */
function kindButton(dock, kind, deeds) {
  const { labels, named } = dock.sheet.tally.choices;
  const atAMan = Boolean(named[deeds[0]]?.man);
  if (deeds.length === 1 && !atAMan) return button(labels[deeds[0]], () => dock.enter(deeds[0]));
  const options = deeds.map((deed) => {
    const { man, holstered } = named[deed];
    const take = () => dock.enter(deed);
    if (!man) return { label: labels[deed], take };
    return manOption(dock, man, take, holstered ? "if holstered" : undefined);
  });
  const title = `${capital(kind)} ${atAMan ? "whom" : "to which"}?`;
  return button(capital(kind), () => pickOne(dock, title, options));
}

/** @param {Dock} dock */
function chooseAim(dock) {
  const { aims, rounds } = dock.sheet.tally.choices;
  /** @param {string | null} man */
  const chooseRounds = (man) => {
    /** @param {number} count */
    const aim = (count) => dock.enter(man ? `aim ${man} ${count}` : `aim ${count}`);
    if (rounds === 1) return aim(1);
    const sizes = times(rounds, (n) => button(counted(n + 1, "round"), () => aim(n + 1)));
    dock.ask("With how many rounds?", h("div", "volleys", sizes), { back: () => chooseAim(dock) });
  };
  const options = aims.map((man) => {
    const take = () => chooseRounds(man);
    return man ? manOption(dock, man, take) : { label: "Whoever comes", take };
  });
  pickOne(dock, "Aim at whom?", options);
}

/** @param {Dock} dock */
function chooseLoot(dock) {
  const { view, choices } = dock.sheet.tally;
  pickMan(dock, "Who rides in with it?", Object.keys(choices.brings), (man, back) => {
    const zones = choices.brings[man];
    pickZone(dock, "Where to?", Object.keys(zones), back, (zone, back) => {
      const title = `What reaches ${within(zoneName(dock, zone))}?`;
      /** @param {string[]} pieces */
      const take = (pieces) => dock.enter(["bring", man, zone, ...pieces].join(" "));
      const names = lootNames(dock, zones[zone]);
      if (view.phase === "ride" && zones[zone].length > 1)
        return pickSome(dock, title, names, { some: "Bring it in", take, back });
      const options = zones[zone].map((id) => ({ label: names[id], take: () => take([id]) }));
      pickOne(dock, title, options, back);
    });
  });
}

/** @param {Dock} dock */
function chooseExit(dock) {
  const { exits, luggage } = dock.sheet.tally.choices;
  /** @param {string} zone @param {() => void} back */
  const leave = (zone, back) => {
    /** @param {string[]} pieces */
    const take = (pieces) => dock.enter(["leave", zone, ...pieces].join(" "));
    if (!luggage.length) return take([]);
    const title = `What does he take with him from ${within(zoneName(dock, zone))}?`;
    const how = { none: "Leave with nothing", some: "Leave with that", take, back };
    pickSome(dock, title, lootNames(dock, luggage), how);
  };
  pickZone(dock, "By which way?", exits, () => dock.show(), leave);
}

/**
 * @param {Dock} dock @param {string} title @param {string[]} zones @param {() => void} back
 * @param {(zone: string, back: () => void) => void} then
 */
function pickZone(dock, title, zones, back, then) {
  step(dock, title, zones, (zone, take) => ({ label: zoneName(dock, zone), take }), then, back);
}

/** @param {Dock} dock @param {string} zone */
export function zoneName(dock, zone) {
  return isolated(dock.sheet.tally.board.zones[zone]);
}

/** @param {Dock} dock @param {string[]} pieces */
function lootNames(dock, pieces) {
  const { loot } = dock.sheet.tally.board;
  return Object.fromEntries(pieces.map((id) => [id, isolated(loot[id].name)]));
}
