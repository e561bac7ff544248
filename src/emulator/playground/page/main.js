// Connects the header, the feed, the command box and the modal.

import { OFFLINE, act, fetchSetup } from "./api.js";
import { Composer } from "./composer.js";
import { byId, element } from "./dom.js";
import { Feed } from "./feed.js";
import { refreshRelativeTimes } from "./markdown.js";

/** @import { Action, Modal, Viewer } from "./api.js" */

/** @type {Record<string, string>} Where a language's usual name for itself is not that of its tag. */
const NAMED_AS = { "en-US": "en", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant" };

const notice = byId("notice", HTMLElement);
byId("composer", HTMLFormElement).addEventListener("submit", (event) => event.preventDefault());

const setup = await fetchSetup().catch((error) => {
  notice.textContent = OFFLINE;
  throw error;
});
const locales = ["en-US", ...Object.keys(setup.commands[0].description_localizations ?? {}).sort()];
/** @type {Viewer} */
const viewer = {
  user: setup.people.find(({ name }) => name === sessionStorage.getItem("user")) ?? setup.people[0],
  locale:
    [sessionStorage.getItem("locale") ?? "", ...navigator.languages.slice(0, 1)].find((tag) => locales.includes(tag)) ??
    locales[0],
};

const feed = new Feed();
const composer = new Composer(setup, viewer, {
  send: (line, file) => perform({ type: "command", line }, file),
  suggest: (line) =>
    act(viewer, { type: "autocomplete", line }).then(
      ({ choices }) => choices ?? [],
      () => [],
    ),
});

/**
 * Does something as the viewer, and resolves to whether the bot took it.
 * @param {Action} action
 * @param {File} [file]
 */
async function perform(action, file) {
  notice.textContent = "";
  try {
    const { id, modal } = await act(viewer, action, file);
    if (modal) openModal(id, modal);
    return true;
  } catch (error) {
    notice.textContent = error instanceof Error ? error.message : String(error);
    return false;
  }
}

/**
 * @param {string} openedBy
 * @param {Modal} modal
 */
function openModal(openedBy, { title, fields }) {
  const dialog = byId("modal", HTMLDialogElement);
  const inputs = fields.map(({ placeholder = "", value = "", required = true }) =>
    element("input", { placeholder, value, required, autocomplete: "off" }),
  );
  byId("modal-title", HTMLElement).textContent = title;
  byId("modal-fields", HTMLElement).replaceChildren(
    ...fields.map(({ label }, at) => element("label", {}, label, inputs[at])),
  );
  dialog.returnValue = "";
  dialog.onclose = () => {
    const values = inputs.map((input) => input.value);
    if (dialog.returnValue === "submit") perform({ type: "submit", opened_by: openedBy, values });
  };
  dialog.showModal();
}

/** @param {Partial<Viewer>} change */
function become(change) {
  Object.assign(viewer, change);
  sessionStorage.setItem("user", viewer.user.name);
  sessionStorage.setItem("locale", viewer.locale);
  byId("feed", HTMLElement).lang = byId("hints", HTMLElement).lang = viewer.locale;
  feed.watch(
    { ...viewer, people: [...setup.people, setup.bot], paste: (line) => composer.paste(line), act: perform },
    (isOnline) => (notice.textContent = isOnline ? "" : OFFLINE),
  );
}

for (const user of setup.people) {
  const onchange = () => become({ user });
  const radio = element("input", {
    type: "radio",
    name: "user",
    value: user.name,
    checked: user === viewer.user,
    onchange,
  });
  byId("people", HTMLElement).append(element("label", {}, radio, user.name));
}

const localeMenu = byId("locale", HTMLSelectElement);
for (const tag of locales) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(NAMED_AS[tag] ?? tag);
  localeMenu.append(element("option", { value: tag, lang: tag, selected: tag === viewer.locale }, name ?? tag));
}
localeMenu.addEventListener("change", () => become({ locale: localeMenu.value }));

for (const starter of document.querySelectorAll(".starter")) {
  const line = starter.querySelector("code")?.textContent ?? "";
  starter.addEventListener("click", () => perform({ type: "command", line }));
}

become({});
setInterval(() => refreshRelativeTimes(viewer.locale), 1000);
// On a phone, focus would raise the keyboard over the starters.
if (matchMedia("(hover: hover)").matches) byId("line", HTMLElement).focus();
