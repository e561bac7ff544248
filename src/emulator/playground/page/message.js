// Draws one of the bot's messages.

import { element } from "./dom.js";
import { markdown } from "./markdown.js";

/** @import { Action, Attachment, Control, Embed, Message, Person } from "./api.js" */
/** @typedef {import("./markdown.js").Reader & {user: Person, act: (action: Action) => Promise<unknown>}} Audience */

const DISCORD_EPOCH = 1_420_070_400_000;
const BUTTON_STYLES = ["", "primary", "", "success", "danger"];
const PREVIEW_LINES = 8;
const PREVIEW_COLUMNS = 120;

/**
 * @param {Message} message
 * @param {Audience} audience
 */
export function drawMessage(message, audience) {
  const sent = new Date(Number(BigInt(message.id) >> 22n) + DISCORD_EPOCH);
  const loose = message.files.filter((file) => !message.embeds.some((embed) => shows(embed, file)));
  const body = element(
    "div",
    { className: "body" },
    element(
      "div",
      { className: "author" },
      element("b", {}, "nimbot"),
      " ",
      element("span", { className: "badge" }, "APP"),
      " ",
      element("time", {}, sent.toLocaleTimeString(audience.locale, { timeStyle: "short" })),
    ),
    message.loading && element("i", { className: "aside" }, "nimbot is thinking…"),
    message.content && markdown(message.content, audience),
    ...loose.map((file) => drawFile(message, file)),
    ...message.embeds.map((embed) => drawEmbed(message, embed, audience)),
    ...message.components.map(({ components }) =>
      element("div", { className: "row" }, ...components.map((control) => drawControl(message, control, audience))),
    ),
    message.private_to && element("div", { className: "aside" }, "Only you can see this."),
  );

  const [asker, line] = message.prompt ?? [];
  const article = element(
    "article",
    { className: "message", tabIndex: -1 },
    asker &&
      line &&
      element("div", { className: "prompt", title: line }, element("b", {}, asker.name), ` used ${line}`),
    element("img", { className: "avatar", src: "/icon.svg", alt: "" }),
    body,
  );
  article.classList.toggle("private", message.private_to !== null);
  article.classList.toggle("pinged", message.pings.includes(audience.user.id));
  return article;
}

/**
 * @param {Embed} embed
 * @param {Attachment} file
 */
function shows(embed, file) {
  return embed.image?.url === `attachment://${file.name}`;
}

/**
 * @param {Message} message
 * @param {Embed} embed
 * @param {Audience} audience
 */
function drawEmbed(message, embed, audience) {
  const picture = message.files.find((file) => shows(embed, file));
  const card = element(
    "div",
    { className: "embed" },
    embed.title && element("b", {}, markdown(embed.title, audience)),
    embed.description && markdown(embed.description, audience),
    ...(embed.fields ?? []).map(({ name, value }) => markdown(`**${name}**\n${value}`, audience)),
    picture && drawFile(message, picture),
    embed.footer && element("div", { className: "aside" }, embed.footer.text),
  );
  if (embed.color !== undefined) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

/**
 * @param {Message} message
 * @param {Attachment} file
 */
function drawFile(message, file) {
  const href = `/attachments/${message.id}/${file.id}`;
  if (file.name.endsWith(".png")) {
    const picture = element("img", { className: "picture", src: href, alt: file.description ?? file.name });
    return element("a", { href, target: "_blank" }, picture);
  }

  const size = file.size < 1024 ? `${file.size} bytes` : `${Math.round(file.size / 1024)} KiB`;
  const preview = element("pre", { tabIndex: 0 }, "…");
  fetch(href)
    .then((response) => response.text())
    .then((text) => {
      preview.textContent = text
        .split("\n", PREVIEW_LINES)
        .map((line) => line.slice(0, PREVIEW_COLUMNS))
        .join("\n");
    })
    .catch(() => preview.remove());
  const download = element("a", { href, download: file.name }, file.name);
  const caption = element("div", {}, download, " ", element("span", { className: "aside" }, size));
  return element("div", { className: "file" }, preview, caption);
}

/**
 * @param {Message} message
 * @param {Control} control
 * @param {Audience} audience
 */
function drawControl(message, control, audience) {
  const { custom_id, disabled = false, options, placeholder = "Make a selection" } = control;
  /**
   * @param {HTMLElement} used
   * @param {Action} action
   */
  const use = async (used, action) => {
    used.ariaBusy = "true";
    await audience.act(action);
    used.ariaBusy = null;
  };

  if (!options) {
    const className = `button ${BUTTON_STYLES[control.style ?? 0] ?? ""}`;
    const button = element("button", { type: "button", className, disabled }, control.label);
    button.addEventListener("click", () => use(button, { type: "click", message: message.id, custom_id }));
    return button;
  }

  const menu = element(
    "select",
    { ariaLabel: placeholder, disabled },
    element("option", { value: "", disabled: true, selected: true }, placeholder),
    ...options.map(({ label, value }) => element("option", { value }, label)),
  );
  menu.addEventListener("keydown", (event) => {
    // On a closed menu an arrow key would pick an option, and so make a move, at once.
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    menu.showPicker?.();
  });
  menu.addEventListener("change", async () => {
    await use(menu, { type: "select", message: message.id, custom_id, values: [menu.value] });
    menu.value = "";
  });
  return menu;
}
