// The options of a showdown: which town, scene or campaign.

import { post } from "../lib/api.js";
import { field, fill, h, select } from "../lib/dom.js";
import { fileButton, filesButton, inBase64 } from "../lib/files.js";
import { isolated } from "../lib/words.js";
import { coloursOf } from "./cast.js";
import { townPicture } from "./picture.js";
import { lengthOf } from "./playbill.js";

/**
 * @import { ShowdownOffer as Offer, ShowdownScenario, Summary } from "api"
 * @import { Options } from "../games.js"
 */

const USUAL_TOWN = "gunslick";

/** A gang with nobody to hide makes for the gentlest start. @param {Offer} offer */
export function gentlestSeat(offer, chosen = USUAL_TOWN) {
  const { sides, view } = offer.scenarios[chosen] ?? offer.campaigns[chosen];
  const hiding = Object.values(view.men).flatMap(({ side, hidden }) => (hidden ? side : []));
  return (sides.find(({ id, law }) => !law && !hiding.includes(id)) ?? sides[0]).id;
}

/** For a table, where a campaign can be played too. @param {Offer} offer @param {() => void} reseat @param {string} [chosen] */
export function tableOptions(offer, reseat, chosen) {
  return showdownOptions(offer, reseat, chosen, true);
}

/** @param {Offer} offer @param {() => void} reseat @returns {Options} */
export function showdownOptions(offer, reseat, chosen = USUAL_TOWN, withCampaigns = false) {
  /** @type {Record<string, Summary & Partial<ShowdownScenario>>} */
  const bills = { ...offer.scenarios, ...(withCampaigns ? offer.campaigns : {}) };
  const names = Object.entries(bills).map(([key, bill]) => [key, titleOf(bill)]);
  const choice = select(Object.fromEntries(names), chosen, { onchange: changed });
  const [notes, preview] = [h("div", { role: "status" }), h("div", "preview")];
  const source = () => bills[choice.value].document ?? choice.value;

  function show() {
    const bill = bills[choice.value];
    const cautions = (bill.notes ?? []).map((note) => h("p", "caution", note));
    fill(notes, cautions);
    fill(
      preview,
      townPicture(bill.board, bill.view),
      h("p", "length", lengthOf(bill)),
      h("p", "hint", bill.story),
    );
  }

  function changed() {
    show();
    reseat();
  }

  /** @param {ShowdownScenario} bill @param {string} title */
  function add(bill, title) {
    const key = `file ${choice.length}`;
    bills[key] = bill;
    choice.append(h("option", { value: key, selected: true }, title));
    changed();
  }

  const scenarioFile = fileButton("Open a scenario file", async (body) => {
    const bill = await post("scenarios", { body });
    add(bill, `${isolated(bill.name)} (${isolated(body.name)})`);
  });
  const campaignFiles = filesButton("Open a campaign’s files", true, async (picked) => {
    const files = await Promise.all(picked.map(async (file) => [file.name, await inBase64(file)]));
    const bill = await post("campaigns", { body: { files: Object.fromEntries(files) } });
    add(bill, `${isolated(bill.name)} (your campaign)`);
  });

  show();
  const uploads = h("div", "row", scenarioFile, withCampaigns && campaignFiles);
  return {
    fields: [field("Town or scene", choice), notes, preview, uploads],
    leads: true,
    seats: () => coloursOf(bills[choice.value].sides),
    read: () => ({ scenario: source() }),
    campaign: () => (bills[choice.value].scenes ? source() : undefined),
  };
}

/** @param {Summary} bill */
function titleOf({ name, scenes }) {
  return scenes ? `${name} (campaign)` : name;
}
