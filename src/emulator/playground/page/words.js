// The reader's language, and the page's words in it.

import { english } from "./words/en-US.js";
import { simplified } from "./words/zh-CN.js";
import { traditional } from "./words/zh-TW.js";

/** @import { Problem } from "./api.js" */
/** @import { Words } from "./words/en-US.js" */

/** @type {Record<string, Words>} By Discord's name for the language. */
export const LANGUAGES = { "en-US": english, "zh-CN": simplified, "zh-TW": traditional };

/** The language that was chosen in this tab, or else the first of the browser's that the page speaks. */
export let locale =
  [sessionStorage.getItem("locale") ?? "", ...navigator.languages].map(nearest).find(Boolean) ?? "en-US";

/**
 * Our language with the same script: `zh-HK` is written as `zh-TW` is, and `zh` as `zh-CN`.
 * @param {string} tag
 */
function nearest(tag) {
  const written = (/** @type {string} */ tag) => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  try {
    return Object.keys(LANGUAGES).find((ours) => written(ours) === written(tag));
  } catch {
    return undefined;
  }
}

/** @param {string} tag */
export function chooseLocale(tag) {
  sessionStorage.setItem("locale", (locale = tag));
  translatePage();
}

/** Fills each element that names its words: `data-text`, `data-label`, `data-title` or `data-placeholder`. */
export function translatePage() {
  document.documentElement.lang = locale;
  const properties = { text: "textContent", label: "ariaLabel", title: "title", placeholder: "placeholder" };
  for (const [name, property] of Object.entries(properties)) {
    for (const node of document.querySelectorAll(`[data-${name}]`)) {
      Object.assign(node, { [property]: lookUp(node.getAttribute(`data-${name}`) ?? "", {}) });
    }
  }
}

/**
 * @param {keyof Words} key
 * @param {Record<string, unknown>} [values]
 */
export function say(key, values = {}) {
  return lookUp(key, values);
}

/** @param {Problem} problem */
export function sayProblem({ kind, detail }) {
  if (typeof detail !== "object") return lookUp(`error_${kind}`, { detail });
  if (detail.options?.length === 0) return say("error_no_options", detail);
  const names = new Intl.ListFormat(locale, { type: "disjunction" }).format(detail.expected?.names ?? []);
  const expected = detail.expected && lookUp(`expected_${detail.expected.kind}`, { ...detail.expected, names });
  const said = lookUp(`error_${kind}`, { ...detail, options: detail.options?.join(" "), expected });
  const about = detail.expected?.about;
  return about ? `${said} ${about.name}: ${about.description_localizations?.[locale] ?? about.description}` : said;
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
function lookUp(key, values) {
  const words = /** @type {Record<string, string | undefined>} */ (LANGUAGES[locale])[key];
  if (words === undefined) throw new Error(`The page has no words for ${key}.`);
  return words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
