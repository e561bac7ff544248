//! Nothing is sent that the user did not choose.

use std::time::{Duration, SystemTime};

use super::{
    LAST,
    driver::{Browser, DOWN, END, ENTER, ESCAPE, HOME, PAGE_DOWN, TAB, UP},
    playground::Home,
    send,
};
use crate::harness::poll;

const MENU: &str = ".message:last-child [role=combobox]";

/// From now on, `sent` counts the page's requests that do something.
fn count_requests(browser: &Browser) {
    browser.evaluate(
        "(window.sent = 0, (real => window.fetch = (url, init) => (sent += init?.method === 'POST', real(url, init)))(fetch), 0)",
    );
}

/// Taps a control, waits for `outcome`, and taps `next`, or whatever else has come under the finger. However long that
/// took, the second tap is dated 200 ms after the first, and must do nothing.
#[track_caller]
fn double_tap(browser: &Browser, first: (&str, &str), outcome: (&str, &str), next: &str) {
    let state = "[sent, document.querySelectorAll('dialog[open], [aria-expanded=true]').length]";
    let (place, at) = (browser.place_of(first.0, first.1), SystemTime::now());
    browser.tap(place, at);
    browser.wait_for_text(outcome.0, outcome.1);
    let (place, before) = (browser.place_of(next, ""), browser.evaluate(state));
    browser.tap(place, at + Duration::from_millis(200));
    assert_eq!(browser.evaluate(state), before, "the second tap reached {next}");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_second_tap_of_a_double_tap_does_nothing() {
    let playground = Home::new().start(&["--fresh"]);
    let browser = playground.open();
    count_requests(&browser);
    let button = &format!("{LAST} .button:enabled");
    double_tap(&browser, (".starter", "/solve heaps:3 4 5"), (LAST, "take 2"), button);
    send(&browser, "/play heaps:1 2 4 level:perfect first:me");
    double_tap(&browser, (button, "#3 −1"), (LAST, "(4 → 3)"), button);

    browser.click("#people label", "Bob");
    send(&browser, "/play heaps:1000 2000 20 private:true");
    double_tap(&browser, (button, "heap 2"), ("dialog[open]", "Cancel"), "dialog [value=cancel]");
    double_tap(&browser, ("dialog button", "Cancel"), ("body:not(:has(dialog[open]))", "heap 2"), button);
    double_tap(&browser, (MENU, ""), (".menu ul:not([hidden])", "(20 → 19)"), ".menu ul:not([hidden]) li");
    double_tap(&browser, (".menu li", "(20 → 19)"), (".private .markdown", "(20 → 19)"), MENU);
    assert_eq!(browser.evaluate("sent"), 6);
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn keys_move_through_a_menu_and_only_enter_picks() {
    let playground = Home::new().start(&["--fresh"]);
    let browser = playground.open();
    send(&browser, "/play heaps:1000 2000 20");
    browser.wait_for_text(LAST, "Heaps: 1000");
    count_requests(&browser);
    for key in [END, HOME, DOWN, UP, PAGE_DOWN, "t", " ", ENTER] {
        for leave in [ESCAPE, TAB] {
            browser.type_into(MENU, &format!("{key}{key}"));
            assert_eq!(browser.text(".message [aria-expanded=true]"), browser.text(MENU), "{key:?} opens it");
            browser.type_into(MENU, leave);
            assert_eq!(browser.text(".message [aria-expanded=true]"), "");
        }
    }
    assert_eq!(browser.evaluate("sent"), 0);

    browser.type_into(MENU, &format!("{END}{HOME}{DOWN}{DOWN}{UP}"));
    browser.screenshot("menu");
    let second = browser.text(".menu li:nth-child(2)");
    assert_eq!(browser.text(".menu [aria-selected=true]"), second);
    browser.type_into(MENU, ENTER);
    browser.wait_for_text(".markdown", &second[second.find('(').expect("it shows the change")..]);
    poll("the one request", || (browser.evaluate("sent") == 1).then_some(()));
    assert!(browser.errors().is_empty());
}
