// Connects the header, the feed, the command box and the modal.

import { Refused, act, dismiss, fetchSetup } from "./api.js";
import { Composer } from "./composer.js";
import { byId, element } from "./dom.js";
import { Feed } from "./feed.js";
import { Header } from "./header.js";
import { refreshRelativeTimes } from "./markdown.js";
import { unsettle } from "./steady.js";
import { LANGUAGES, chooseLocale, locale, sayProblem, translatePage } from "./words.js";

/** @import { Action, Modal, Problem, View, Viewer } from "./api.js" */

/** @type {Problem | undefined} */
let problem;

translatePage();
byId("composer", HTMLFormElement).addEventListener("submit", (event) => event.preventDefault());

const setup = await fetchSetup().catch((error) => {
  showProblem({ kind: "offline" });
  throw error;
});
/** @type {Viewer} */
const viewer = {
  user: setup.people.find(({ name }) => name === sessionStorage.getItem("user")) ?? setup.people[0],
  channel: setup.channels.find(({ name }) => name === sessionStorage.getItem("channel")) ?? setup.channels[0],
};

const header = new Header(setup, viewer, become);
const feed = new Feed();
const composer = new Composer(setup, {
  send: (line, file) => perform({ type: "command", line }, file),
  suggest: (line) =>
    act({ ...viewer, locale }, { type: "autocomplete", line }).then(
      ({ choices }) => choices ?? [],
      () => [],
    ),
});

/** @param {Problem | undefined} shown */
function showProblem(shown) {
  problem = shown;
  const [notice, text] = [byId("notice", HTMLElement), problem ? sayProblem(problem) : ""];
  // A screen reader would repeat an alert that is written again.
  if (notice.textContent !== text) notice.textContent = text;
}

/**
 * Resolves to whether `request` was taken, and shows why if it was not.
 * @param {Promise<unknown>} request
 */
async function attempt(request) {
  showProblem(undefined);
  unsettle();
  try {
    await request;
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    showProblem(error.problem);
    return false;
  }
}

/**
 * Does something as the viewer, and resolves to whether the bot took it.
 * @param {Action} action
 * @param {File} [file]
 */
function perform(action, file) {
  if ("message" in action) feed.lastUsed = action.message;
  return attempt(act({ ...viewer, locale }, action, file).then(({ id, modal }) => modal && openModal(id, modal)));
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
    unsettle();
    const values = inputs.map((input) => input.value);
    if (dialog.returnValue === "submit") perform({ type: "submit", opened_by: openedBy, values });
  };
  dialog.showModal();
  unsettle();
}

/** @param {View | undefined} view */
function onView(view) {
  if (!view) return showProblem({ kind: "offline" });
  if (problem?.kind === "offline") showProblem(undefined);
  header.update(view.messages);
  byId("unsaved", HTMLElement).hidden = view.is_saved;
}

/** @param {Partial<Viewer>} change */
function become(change) {
  Object.assign(viewer, change);
  sessionStorage.setItem("user", viewer.user.name);
  sessionStorage.setItem("channel", viewer.channel.name);
  showProblem(problem);
  feed.watch(
    {
      ...viewer,
      people: [...setup.people, setup.bot],
      channels: setup.channels,
      paste: (line) => composer.paste(line),
      act: perform,
      dismiss: (message) => attempt(dismiss(viewer.user, message)),
    },
    onView,
  );
}

const localeMenu = byId("locale", HTMLSelectElement);
for (const [tag, { language }] of Object.entries(LANGUAGES)) {
  localeMenu.append(element("option", { value: tag, lang: tag, selected: tag === locale }, language));
}
localeMenu.addEventListener("change", () => {
  chooseLocale(localeMenu.value);
  become({});
});

for (const starter of document.querySelectorAll(".starter")) {
  const line = starter.querySelector("code")?.textContent ?? "";
  starter.addEventListener("click", () => perform({ type: "command", line }));
}

become({});
setInterval(refreshRelativeTimes, 1000);
// On a phone, focus would raise the keyboard over the starters.
if (matchMedia("(hover: hover)").matches) byId("line", HTMLElement).focus();
