// The workshop's own icons.

import { buttonWith, iconOf } from "../lib/icons.js";

/** By their labels. @type {Record<string, string>} */
const ICONS = {
  Select: "M6 3l13 9-6 1.5-3.5 6Z",
  Building: "M3 12l9-8 9 8M6 10v10h12V10",
  Door: "M3 20h18M7 20V4h10v16M14 12v1",
  Window: "M5 5h14v14H5ZM12 5v14M5 12h14",
  Wall: "M3 6h18v12H3ZM3 12h18M12 6v6M8 12v6m8-6v6",
  Fence: "M6 5v15M12 5v15M18 5v15M3 10h18M3 16h18",
  River: "M3 7q3-3 6 0t6 0 6 0M3 13q3-3 6 0t6 0 6 0M3 19q3-3 6 0t6 0 6 0",
  Bridge: "M2 8h20M3 8v11h3a6 7 0 0 1 12 0h3V8M6 8V5m6 3V5m6 3V5",
  Zone: "M4 8V5h3m3 0h4m3 0h3v3m0 3v2m0 3v3h-3m-3 0h-4m-3 0H4v-3m0-3v-2",
  Gold: "M9 8 8 4h8l-1 4q7 6 4 11-7 3-14 0-3-5 4-11h6M12 12v5",
  Loot: "M3 20V10q0-5 5-5h8q5 0 5 5v10ZM3 11h7m4 0h7M10 9h4v5h-4Z",
  Exit: "M11 4H4v16h7M10 12h11m-4-4 4 4-4 4",
  Entry: "M6 21V4h13l-3 4 3 4H6",
  Man: "M5 8q7 3 14 0M9 9V4h6v5M9 10a3 3.5 0 0 0 6 0M5 21q0-5 7-5t7 5",
  Horse: "M5 20h3q-2-4-2-8a6 7 0 0 1 12 0q0 4-2 8h3",
  Undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  Redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  Open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8Z",
  Save: "M12 4v11m-5-5 5 5 5-5M4 20h16",
  Print: "M7 9V4h10v5M7 17H3V9h18v8h-4M7 14h10v7H7Z",
  Remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** Like `iconButton` in lib/icons.js. @param {string} name @param {() => unknown} act */
export function picturedButton(name, act, label = name) {
  return buttonWith(iconOf(ICONS[name]), name, act, label);
}
