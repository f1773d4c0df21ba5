// Sitting down, inviting, and handing a seat to somebody else.

import { isOutage, messageOf } from "../lib/api.js";
import { closeDialogs, confirmFirst, openDialog, reporting, untilClosed } from "../lib/dialogs.js";
import { button, field, h, repaint } from "../lib/dom.js";
import { badge } from "../lib/icons.js";
import { changeSettings, settings } from "../lib/memory.js";
import { counted, listed, within } from "../lib/words.js";
import { addADevice, openLink } from "./invite.js";
import { described, sitter, standing } from "./people.js";

/**
 * @import { Scene } from "../games.js"
 * @import { Seat } from "api"
 * @import { Table } from "./table.js"
 */

const STAND_IN = "deputy";
const RESIGNING =
  "A side that has resigned cannot win. While two others are left, a bot moves for you.";
const BOTS_ALONE =
  "No person will be left in the game. The bots play on, to its end, unless the seat is taken back.";

export const LONGEST_NAME = 24;

/** @param {string} value */
export function nameInput(value) {
  return h("input", {
    value,
    maxlength: LONGEST_NAME,
    placeholder: "Name",
    autocomplete: "nickname",
  });
}

export class Seats {
  /** Beside the desk: what holds the game up, and what this screen can do about it. */
  waiting = h("div", "waiting");
  #list = h("ul", "seat-list");
  #name = nameInput(settings().name);
  /** @type {Map<string, HTMLButtonElement>} By seat, the buttons that were last offered. */
  #chairs = new Map();

  /** @param {Table} table @param {Scene} scene */
  constructor(table, scene) {
    this.table = table;
    this.scene = scene;
  }

  get #open() {
    const { company, progress } = this.table;
    return Object.keys(company.seats).filter((key) => company.seats[key].open && progress.to_act);
  }

  update() {
    const { company, yours, presiding, progress } = this.table;
    const facts = [company, yours, presiding, !progress.to_act];
    repaint(this.#list, facts, () => [
      ...Object.entries(company.seats).map(([key, seat]) => this.#row(key, seat)),
      company.spectators > 0 && h("li", {}, `${counted(company.spectators, "spectator")} watching`),
    ]);
    const awaited = company.seats[progress.to_act ?? ""];
    const absent = awaited && standing(awaited) === "away" ? progress.to_act : null;
    repaint(this.waiting, [facts, absent], () => (progress.to_act ? this.#holdUps(absent) : []));
    // A chair that is taken stays in its place, or the next would slide under a finger.
    for (const [key, chair] of this.#chairs) {
      chair.disabled = !this.#open.includes(key) && !yours.includes(key);
    }
  }

  open() {
    const invite = button("Invite by link or QR code", this.#invite);
    openDialog("Seats", this.#list, h("div", "row", invite));
  }

  /** On arrival, the host is shown the link and a stranger the open seats. Resolves when that is put away. */
  async welcome() {
    if (!this.#open.length) return;
    if (this.table.hosting) await reporting(() => this.#showLink().then(untilClosed))();
    else if (!this.table.token) await untilClosed(this.#offerSeats());
  }

  /** Whether the seat was taken. @param {string} key @param {string} invitation @returns {Promise<boolean>} */
  async accept(key, invitation) {
    const invited = await this.table
      .ask(`seats/${encodeURIComponent(key)}/invitations/check`, undefined, { invitation })
      .catch((error) => {
        if (isOutage(error)) throw error;
        return messageOf(error);
      });
    if (typeof invited === "string") {
      openDialog("This invitation is dead", h("p", {}, `${invited}. Ask for a new one.`));
      return false;
    }
    // A seat that is handed over keeps its player's name, whoever used this browser last.
    if (!invited.share) this.#name.value = invited.name ?? "";
    return new Promise((resolve) => {
      const sit = reporting(async () => {
        await this.#claim(key, invitation);
        resolve(true);
        dialog.close();
      });
      const dialog = openDialog(
        "A seat is kept for you",
        h("p", {}, `You are invited to play ${this.#role(key)}.`),
        field("Your name", this.#name),
        h("div", "row", button("Take the seat", sit, "primary")),
      );
      dialog.addEventListener("close", () => resolve(false));
    });
  }

  #invite = reporting(() => this.#showLink());

  #showLink() {
    return openLink(
      "Invite your friends",
      "Whoever opens this link can take an open seat, or watch.",
      `#/table/${this.table.id}`,
    );
  }

  #offerSeats() {
    this.#chairs.clear();
    for (const key of this.#open) {
      const label = [badge(this.scene.colours(key)), `Play ${this.#role(key)}`];
      // One key for all, or a finger that slips from one chair to the next would take both.
      const sit = reporting(() => this.#claim(key).then(closeDialogs), this.#chairs);
      this.#chairs.set(key, button(label, sit, "primary"));
    }
    const row = h("div", "row", ...this.#chairs.values(), button("Just watch", closeDialogs));
    return openDialog("Pull up a chair", field("Your name", this.#name), row);
  }

  /** The seat's name, and its partner's. @param {string} key */
  #role(key) {
    const { scene, table } = this;
    const name = within(scene.colours(key).name);
    const partner = scene.teams.find((team) => team.includes(key))?.find((seat) => seat !== key);
    if (!partner) return name;
    const { seats } = table.company;
    return `${name}, with ${(!seats[partner].open && sitter(seats, partner)) || scene.colours(partner).name}`;
  }

  /** @param {string} key @param {string} [invitation] */
  async #claim(key, invitation) {
    const name = this.#name.value;
    await this.table.claim(key, { name, invitation });
    if (!this.table.yours.length) changeSettings({ name });
  }

  /** @param {string | null} absent The seat whose turn it is, if its player is away. */
  #holdUps(absent) {
    const { table, scene } = this;
    const notes = [];
    if (this.#open.length) {
      const names = listed(this.#open.map((key) => within(scene.colours(key).name)));
      const act = table.token
        ? button("Invite", this.#invite)
        : button("Sit down", () => this.#offerSeats());
      notes.push(h("p", "row", `Nobody plays ${names} yet.`, act));
    } else if (!table.yours.length) notes.push(h("p", {}, "You are watching."));
    if (absent) {
      const handOver = table.presiding && button("Let a bot play", this.#standIn(absent, STAND_IN));
      notes.push(
        h("p", "row", `The player of ${within(scene.colours(absent).name)} is away.`, handOver),
      );
    }
    for (const key of table.yours) {
      const { bot, resigned, blind } = table.company.seats[key];
      if (blind && !bot) {
        const man = `the hidden man of ${within(scene.colours(key).name)}`;
        const why = "he hid before you took the seat, so his place is kept from you";
        notes.push(h("p", {}, `A deputy plays ${man} until he shows himself: ${why}.`));
      }
      if (!bot || resigned) continue;
      const back = button("Take my seat back", this.#standIn(key, null), "primary");
      notes.push(h("p", "row", `A bot is playing ${within(scene.colours(key).name)}.`, back));
    }
    return notes;
  }

  /** @param {string} key @param {Seat} seat */
  #row(key, seat) {
    const colours = this.scene.colours(key);
    const mine = this.table.yours.includes(key);
    const here = seat.people.length && !standing(seat) && (mine ? "at this screen" : "here");
    const who = [described(this.table.company.seats, key), here].filter(Boolean).join(", ");
    const settled = seat.resigned || !this.table.progress.to_act;
    const deeds = settled ? [] : mine ? this.#own(key, seat) : this.#anothers(key, seat);
    return h(
      "li",
      { "data-seat": key },
      h("p", {}, badge(colours), h("strong", {}, colours.name), h("span", {}, who)),
      h("div", "row", deeds),
    );
  }

  /** @param {string} key @param {Seat} seat */
  #own(key, seat) {
    /** @param {string} title @param {string} purpose @param {boolean} share */
    const invitation = (title, purpose, share) => {
      const show = reporting(async () => {
        const code = await this.table.postAs(key, `seats/${key}/invitations`, { share });
        await openLink(title, purpose, `#/table/${this.table.id}/${key}/${code.invitation}`);
      }, "invitation");
      return button(title, show);
    };
    const resign = () =>
      confirmFirst("Resign", RESIGNING, () => this.table.postAs(key, `seats/${key}/resign`));
    return [
      button("Add a device", reporting(addADevice, addADevice)),
      invitation("Give the seat away", "Whoever opens this link plays it in your place.", false),
      seat.people.length < 2 &&
        invitation("Share the seat", "Whoever opens this link plays the seat with you.", true),
      button(
        seat.bot ? "Take my seat back" : "Let a bot play",
        this.#standIn(key, seat.bot ? null : STAND_IN),
      ),
      button("Resign", resign),
    ];
  }

  /** @param {string} key @param {Seat} seat */
  #anothers(key, seat) {
    const { table } = this;
    const away = seat.people.length > 0 && !seat.people.some((person) => person.present);
    const reopen = reporting(() => table.postAsHost(`seats/${key}/reopen`));
    const hostsToGive = table.presiding && (away || seat.open);
    return [
      seat.open && button("Sit here", () => this.#offerSeats()),
      hostsToGive && !seat.bot && button("Let a bot play", this.#standIn(key, STAND_IN)),
      hostsToGive && !seat.open && button("Open the seat", reopen),
    ];
  }

  /** @param {string} key @param {string | null} bot */
  #standIn(key, bot) {
    const [table, path] = [this.table, `seats/${key}/stand-in`];
    const send = () =>
      table.yours.includes(key)
        ? table.postAs(key, path, { bot })
        : table.postAsHost(path, { bot });
    return reporting(async () => {
      const others = Object.entries(table.company.seats).filter(([other]) => other !== key);
      if (bot && others.every(([, seat]) => seat.bot)) {
        confirmFirst("Let a bot play", BOTS_ALONE, send);
      } else await send();
    }, path);
  }
}
