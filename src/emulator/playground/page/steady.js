// The second tap of a double tap lands on whatever the first has put under the finger: a redrawn board, a new message,
// a form, an open menu, or what one of these was covering. So presses are ignored for a moment after any such change.

/** The usual limit of a double click, and less than it takes to read a board. */
const SETTLING_MILLISECONDS = 500;
const GUARDED = "#scroller, dialog";

let steadyFrom = 0;
let timer = 0;

/** Says that controls have just appeared or moved, or are about to. */
export function unsettle() {
  steadyFrom = performance.now() + SETTLING_MILLISECONDS;
  document.body.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("settling"), SETTLING_MILLISECONDS);
}

/** @param {MouseEvent} event */
function guard(event) {
  // The time of the press counts, not the time at which a busy page hears of it.
  if (event.timeStamp >= steadyFrom || !(event.target instanceof Element && event.target.closest(GUARDED))) return;
  // Enter in a form is a click with no pointer, and follows what was typed there.
  if (event.detail === 0 && event.target.closest("dialog")) return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("mousedown", guard, { capture: true });
document.addEventListener("click", guard, { capture: true });
