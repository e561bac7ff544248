// Discord's dialect of Markdown.

import { element } from "./dom.js";
import { locale, say } from "./words.js";

/**
 * @typedef {object} Reader
 * @property {import("./api.js").Person[]} people Whom a mention can name.
 * @property {import("./api.js").Channel[]} channels
 * @property {(line: string) => void} paste Puts a command in the command box.
 */

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @type {[RegExp, string][]} The start of a line, and the class that it gives the rest. */
const LINE_KINDS = [
  [/^#{1,3} /, "heading"],
  [/^-# /, "aside"],
  [/^> /, "quote"],
  [/^ *[-*] /, "item"],
];

/** @type {[RegExp, (match: RegExpExecArray, reader: Reader) => Node | string][]} Tried in order at each place. */
const SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/(``?)(.+?)\1(?!`)/y, (match, reader) => code(match[2], reader)],
  [/\*\*((?:\\.|.)+?)\*\*(?!\*)/y, (match, reader) => element("strong", {}, ...spans(match[1], reader))],
  [/__(.+?)__(?!_)/y, (match, reader) => element("u", {}, ...spans(match[1], reader))],
  [/\*(?=\S)((?:\*\*|[^*])+?)(?<=\S)\*(?!\*)/y, (match, reader) => element("em", {}, ...spans(match[1], reader))],
  [/\b_([^_]+)_\b/y, (match, reader) => element("em", {}, ...spans(match[1], reader))],
  [/~~(.+?)~~/y, (match, reader) => element("s", {}, ...spans(match[1], reader))],
  [
    /\|\|(.+?)\|\|/y,
    (match, reader) => element("span", { className: "spoiler", tabIndex: 0 }, ...spans(match[1], reader)),
  ],
  [/<@!?(\d+)>/y, (match, { people }) => mention(`@${nameOf(match[1], people)}`)],
  [/<#(\d+)>/y, (match, { channels }) => mention(`#${nameOf(match[1], channels)}`)],
  [/<(\/[-_\p{L}\p{N} ]+):\d+>/uy, (match, reader) => pasting(mention(match[1]), `${match[1]} `, reader)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (match) => timestamp(Number(match[1]), match[2] ?? "f")],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y, (match) => link(match[2], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link(match[0], match[0])],
];

/**
 * @param {string} text
 * @param {Reader} reader
 */
export function markdown(text, reader) {
  // Splitting on a pattern with a group leaves the code blocks at the odd places.
  const blocks = text.split(/\n?```(?:[\w+-]*\n)?([^]*?)\n?```\n?/).flatMap((piece, place) => {
    if (place % 2 === 1) return /** @type {HTMLElement[]} */ ([element("pre", { tabIndex: 0 }, piece)]);
    return piece ? piece.split("\n").map((text) => line(text, reader)) : [];
  });
  return element("div", { className: "markdown" }, ...blocks);
}

/** Keeps "in 5 minutes" true as time passes. */
export function refreshRelativeTimes() {
  for (const time of document.querySelectorAll("time")) {
    const text = time.className === "relative" && relative(new Date(time.dateTime));
    if (text && text !== time.textContent) time.textContent = text;
  }
}

/**
 * @param {string} text
 * @param {Reader} reader
 */
function line(text, reader) {
  const [start, className] = LINE_KINDS.find(([start]) => start.test(text)) ?? [/^/, ""];
  return element("div", { className }, ...spans(text.replace(start, ""), reader));
}

/**
 * @param {string} text
 * @param {Reader} reader
 */
function spans(text, reader) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at++) {
    for (const [pattern, build] of SPANS) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        nodes.push(text.slice(plainFrom, at), build(match, reader));
        plainFrom = at + match[0].length;
        at = plainFrom - 1;
        break;
      }
    }
  }
  return [...nodes, text.slice(plainFrom)];
}

/**
 * A code span. One that holds a command can be pressed, to save copying it.
 * @param {string} text
 * @param {Reader} reader
 */
function code(text, reader) {
  const span = element("code", {}, text);
  return /^\/[a-z]/.test(text) ? pasting(span, text, reader) : span;
}

/**
 * Makes `span` a button that puts `line` in the command box.
 * @param {HTMLElement} span
 * @param {string} line
 * @param {Reader} reader
 */
function pasting(span, line, reader) {
  const onclick = () => reader.paste(line);
  Object.assign(span, { role: "button", tabIndex: 0, title: say("paste"), onclick });
  span.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onclick();
  });
  return span;
}

/**
 * @param {string} id
 * @param {{id: string, name: string}[]} known
 */
export function nameOf(id, known) {
  return known.find((it) => it.id === id)?.name ?? say("unknown");
}

/** @param {string} name */
function mention(name) {
  return element("span", { className: "mention" }, name);
}

/**
 * @param {string} href
 * @param {string} text
 */
function link(href, text) {
  return element("a", { href, target: "_blank", rel: "noreferrer" }, text);
}

/**
 * @param {number} seconds
 * @param {string} style
 */
function timestamp(seconds, style) {
  const date = new Date(seconds * 1000);
  const shared = { dateTime: date.toISOString(), title: date.toLocaleString(locale, TIME_STYLES.F) };
  return style === "R"
    ? element("time", { ...shared, className: "relative", ariaLive: "off" }, relative(date))
    : element("time", shared, date.toLocaleString(locale, TIME_STYLES[style]));
}

/** @param {Date} date */
function relative(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, size]) => Math.abs(seconds) >= size * 0.98) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
