//! `nimbot playground`: its server, and its page in Chromium.

mod controls;
mod driver;
mod playground;
mod reading;
mod saving;
mod server;

use std::{fs, net::TcpListener};

use self::{
    driver::{Browser, ENTER, TAB},
    playground::Home,
};
use crate::harness::poll;

const LAST: &str = ".message:last-child";

fn send(browser: &Browser, line: &str) {
    browser.type_into("#line", &format!("{line}{ENTER}"));
}

/// The heaps of the last message.
fn heaps(browser: &Browser) -> Option<Vec<u64>> {
    let text = browser.text(LAST);
    text.lines().find_map(|line| line.strip_prefix("Heaps: "))?.split(' ').map(|heap| heap.parse().ok()).collect()
}

#[test]
fn the_playground_serves_only_its_own_page_and_when_fresh_leaves_no_file() {
    let home = Home::new();
    let playground = home.start(&["--fresh"]);
    assert!(playground.url.starts_with("http://127.0.0.1:"));
    for path in ["", "main.js", "playground/setup"] {
        assert_eq!(playground.status(path, &[]), 200);
        assert_eq!(playground.status(path, &[("host", "localhost:9"), ("origin", "http://localhost:9")]), 200);
    }
    for path in ["", "playground/setup", "api/v10/gateway", "gateway"] {
        for header in
            [("host", "rebound.example"), ("origin", "http://other.example"), ("origin", "http://127.0.0.1:9")]
        {
            assert_eq!(playground.status(path, &[header]), 403, "{path} {header:?}");
        }
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = Home::new().command(&["--port", &port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("port {port}")));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_whole_game_is_played_on_the_page() {
    let home = Home::new();
    let playground = home.start(&[]);
    let browser = playground.open();
    browser.screenshot("welcome");
    browser.click(".starter", "/solve heaps:3 4 5");
    browser.wait_for_text(LAST, "take 2 from heap 1 (3 → 1)");
    browser.click(".message button", "Play");

    let mut now = vec![3, 4, 5];
    poll("the board", || (browser.text(LAST).contains("Your turn") && heaps(&browser)? == now).then_some(()));
    for turn in 0.. {
        let sum = now.iter().fold(0, |sum, heap| sum ^ heap);
        let (index, heap) = now.iter().enumerate().find(|(_, heap)| *heap ^ sum < **heap).expect("the game is won");
        let winning = format!("#{} −{}", index + 1, heap - (heap ^ sum));
        browser.click(&format!("{LAST} button"), &winning);
        now = poll("the bot's answer", || heaps(&browser).filter(|heaps| *heaps != now));
        if turn == 0 {
            browser.screenshot("playground");
        }
        if now.iter().all(|&heap| heap == 0) {
            break;
        }
    }
    browser.wait_for_text(LAST, "@Alice wins");
    assert_eq!(browser.evaluate(&format!("document.querySelector('{LAST} .picture').naturalWidth > 0")), true);
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_command_box_completes_uploads_and_keeps_text_as_text() {
    let home = Home::new();
    let playground = home.start(&[]);
    let browser = playground.open();
    browser.type_into("#line", &format!("/sol{TAB}hea{TAB}5 7 rules:kay"));
    browser.wait_for_text("#suggestions", "kayles");
    browser.screenshot("suggestions");
    browser.click("#suggestions li", "kayles");
    browser.type_into("#line", ENTER);
    browser.wait_for_text(LAST, "Kayles");

    let file = home.path().join("my heaps.txt");
    fs::write(&file, "11 22 33").unwrap();
    browser.type_into("#file", &file.to_string_lossy());
    browser.type_into("#line", ENTER);
    browser.wait_for_text(LAST, "11 22 33");

    send(&browser, "/solve heaps:<img/src=x> **3**");
    browser.wait_for_text(".private", "<img/src=x>");
    assert_eq!(browser.evaluate("document.querySelectorAll('.private img:not(.avatar)').length"), 0);

    send(&browser, "/solve misere:perhaps");
    browser.wait_for_text("#notice", "true or false");
    assert_eq!(browser.evaluate("document.getElementById('line').value"), "/solve misere:perhaps");
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn on_a_phone_each_user_has_their_own_view_forms_and_language() {
    let playground = Home::new().start(&["--fresh"]);
    let browser = playground.open();
    browser.emulate(375, 720, "light");
    browser.screenshot("phone-welcome");
    send(&browser, "/play heaps:1000 2000 20 private:true");
    browser.click(".private button", "heap 2");
    browser.type_into("dialog input", "7");
    browser.screenshot("phone-form");
    browser.click("dialog button", "Submit");
    browser.wait_for_text(".private", "(2000 → 1993)");
    browser.screenshot("phone-game");
    browser.click(".private [role=combobox]", "");
    browser.click(".private [role=option]", "(20 → 19)");
    browser.wait_for_text(".private .markdown", "(20 → 19)");

    browser.click("#people label", "Bob");
    browser.wait_for_none(".message");
    browser.click("#locale option[value=zh-CN]", "");
    send(&browser, "/explain heaps:3 4 5");
    browser.wait_for_text(LAST, "堆");
    browser.screenshot("phone-chinese");
    let overflows = "[document.body, document.getElementById('scroller')].some(it => it.scrollWidth > it.clientWidth)";
    assert_eq!(browser.evaluate(overflows), false);
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_automaton_and_its_digits_fit_a_phone_in_both_themes() {
    let playground = Home::new().start(&["--fresh"]);
    let browser = playground.open();
    send(&browser, "/explain heaps:10^18 rules:powers of 4");
    browser.click(&format!("{LAST} [role=combobox]"), "");
    browser.click(&format!("{LAST} [role=option]"), "This position");
    browser.wait_for_text(LAST, "orange");
    let is_drawn = format!("document.querySelector('{LAST} .picture')?.naturalWidth > 0");
    poll("the picture", || (browser.evaluate(&is_drawn) == true).then_some(()));
    for theme in ["light", "dark"] {
        browser.emulate(375, 900, theme);
        browser.screenshot(&format!("automaton-{theme}"));
        let overflows =
            "[...document.querySelectorAll('body, #scroller, pre')].some(it => it.scrollWidth > it.clientWidth)";
        assert_eq!(browser.evaluate(overflows), false);
    }
    assert!(browser.errors().is_empty());
}
