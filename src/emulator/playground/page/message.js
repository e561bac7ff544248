// Draws one of the bot's messages.

import { element } from "./dom.js";
import { markdown, nameOf } from "./markdown.js";
import { Menu } from "./menu.js";
import { locale, say } from "./words.js";

/** @import { Action, Attachment, Control, Embed, Message, Viewer } from "./api.js" */
/**
 * @typedef {object} Hands
 * @property {(action: Action) => Promise<unknown>} act
 * @property {(message: string) => void} dismiss
 */
/** @typedef {import("./markdown.js").Reader & Viewer & Hands} Audience */

const DISCORD_EPOCH = 1_420_070_400_000;
const BUTTON_STYLES = ["", "primary", "", "success", "danger"];
const PREVIEW_LINES = 8;
const PREVIEW_COLUMNS = 120;

/**
 * What tells one page of a message from another.
 * @param {Message} message
 */
export function heading({ embeds: [page], content }) {
  return page ? `${page.title}\n${page.description}` : content.split("\n", 1)[0];
}

/**
 * Resolves once its pictures and previews have loaded.
 * @param {Message} message
 * @param {Audience} audience
 */
export async function drawMessage(message, audience) {
  const sent = new Date(Number(BigInt(message.id) >> 22n) + DISCORD_EPOCH);
  const loose = message.files.filter((file) => !message.embeds.some((embed) => shows(embed, file)));
  const files = await Promise.all(
    loose.map((file) => (file.name.endsWith(".png") ? drawPicture(message, file) : drawFile(message, file))),
  );
  const notified = message.notified.map((id) => `@${nameOf(id, audience.people)}`).join(" ");
  const body = element(
    "div",
    { className: "body" },
    element(
      "div",
      { className: "author" },
      element("b", {}, "nimbot"),
      " ",
      element("span", { className: "badge" }, say("app")),
      " ",
      element("time", {}, sent.toLocaleTimeString(locale, { timeStyle: "short" })),
    ),
    message.loading && element("i", { className: "aside" }, say("thinking")),
    message.content && markdown(message.content, audience),
    ...files,
    ...message.embeds.map((embed) => drawEmbed(message, embed, audience)),
    ...message.components.map(({ components }) =>
      element("div", { className: "row" }, ...components.map((control) => drawControl(message, control, audience))),
    ),
    notified && element("div", { className: "aside notified" }, say("pinged", { people: notified })),
    message.private_to &&
      element(
        "div",
        { className: "aside" },
        `${say("private")} `,
        element(
          "button",
          { type: "button", className: "dismiss", onclick: () => audience.dismiss(message.id) },
          say("dismiss"),
        ),
      ),
  );

  const [asker, line] = message.prompt ?? [];
  const article = element(
    "article",
    { className: "message", tabIndex: -1 },
    asker &&
      line &&
      element("div", { className: "prompt", title: line }, element("b", {}, asker.name), say("used", { line })),
    element("img", { className: "avatar", src: "/icon.svg", alt: "" }),
    body,
  );
  article.classList.toggle("private", message.private_to !== null);
  article.classList.toggle("pinged", [...message.pings, ...message.notified].includes(audience.user.id));
  await Promise.allSettled([...article.querySelectorAll("img")].map((picture) => picture.decode()));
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
    picture && drawPicture(message, picture),
    embed.footer && element("div", { className: "aside" }, embed.footer.text),
  );
  if (embed.color !== undefined) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

/**
 * @param {Message} message
 * @param {Attachment} file
 */
function drawPicture(message, file) {
  const href = `/attachments/${message.id}/${file.id}`;
  const picture = element("img", { className: "picture", src: href, alt: file.description ?? file.name });
  return element("a", { href, target: "_blank" }, picture);
}

/**
 * @param {Message} message
 * @param {Attachment} file
 */
async function drawFile(message, file) {
  const href = `/attachments/${message.id}/${file.id}`;
  const size = file.size < 1024 ? say("bytes", { count: file.size }) : `${Math.round(file.size / 1024)} KiB`;
  const text = await fetch(href)
    .then((response) => response.text())
    .catch(() => "");
  const lines = text.split(/\r?\n/, PREVIEW_LINES).map((line) => line.slice(0, PREVIEW_COLUMNS));
  const preview = text && element("pre", { tabIndex: 0 }, lines.join("\n"));
  const download = element("a", { href, download: file.name }, say("download", file));
  const caption = element("div", {}, download, " ", element("span", { className: "aside" }, size));
  return element("div", { className: "file" }, preview, caption);
}

/**
 * @param {Message} message
 * @param {Control} control
 * @param {Audience} audience
 */
function drawControl(message, control, audience) {
  const { custom_id, disabled = false, options, placeholder = say("choose") } = control;
  /**
   * @param {HTMLElement} used
   * @param {Action} action
   */
  const use = async (used, action) => {
    if (used.ariaBusy) return;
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

  /** @type {Menu} */
  const menu = new Menu({ placeholder, options, disabled }, (value) =>
    use(menu.node, { type: "select", message: message.id, custom_id, values: [value] }),
  );
  return menu.node;
}
