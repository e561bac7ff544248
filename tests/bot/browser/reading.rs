//! The page in each language, and on a small phone.

use serde_json::json;

use super::{
    LAST,
    driver::Browser,
    playground::{Home, Stage},
    send,
};
use crate::harness::poll;

/// A block of code scrolls by itself; nothing else may reach past the screen.
#[track_caller]
fn assert_fits(browser: &Browser) {
    let wide = "[...document.querySelectorAll('body, body *')].filter(it => it.getBoundingClientRect().right > innerWidth + 0.5 \
                || it.matches('body, header, main, dialog, label, button') && it.scrollWidth > it.clientWidth + 4) \
                .map(it => it.outerHTML.slice(0, 100))";
    assert_eq!(browser.evaluate(wide), json!([]));
}

#[track_caller]
fn wait_until_at_its_top(browser: &Browser) {
    let is_at_its_top = format!(
        "((page, view) => page.height > view.height && Math.abs(page.top - view.top) < 2)\
         (...['{LAST}', 'main'].map(it => document.querySelector(it).getBoundingClientRect()))"
    );
    poll("a long page, at its top", || (browser.evaluate(&is_at_its_top) == true).then_some(()));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_browsers_language_is_the_first_choice() {
    let stage = Stage::start(None);
    let browser = stage.open();
    let cases = [
        ("zh zh-CN zh-Hans zh-SG zh-Hans-HK fr,zh", "zh-CN", "发送"),
        ("zh-TW zh-HK zh-MO zh-Hant zh-Hant-CN", "zh-TW", "傳送"),
        ("en-GB fr en,zh", "en-US", "Send"),
    ];
    for (wanted, ours, word) in cases {
        for tags in wanted.split(' ') {
            browser.cdp("Emulation.setUserAgentOverride", &json!({ "userAgent": "test", "acceptLanguage": tags }));
            browser.reload();
            browser.wait_for_text("#people", "Bob");
            assert_eq!(browser.evaluate("document.getElementById('locale').value"), ours, "{tags}");
            assert_eq!(browser.text("#box .primary"), word);
        }
    }
    browser.click("#locale option[value=zh-TW]", "");
    browser.reload();
    browser.wait_for_text("#people", "管理員");
    send(&browser, "/gone");
    browser.wait_for_text("#notice", "沒有 /gone 這個指令");

    let blanks = "import('/words.js').then(({ LANGUAGES }) => Object.values(LANGUAGES).map(words => \
                  Object.entries(words).map(([key, text]) => key + (text.match(/{\\w+}/g) ?? []).sort()).sort()))";
    let blanks = browser.evaluate(blanks);
    assert!(blanks[0].is_array() && blanks[0] == blanks[1] && blanks[0] == blanks[2], "{blanks}");
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn pages_fit_a_phone_and_a_command_that_is_clicked_fills_the_box() {
    let playground = Home::new().start(&["--fresh"]);
    let browser = playground.open();
    browser.emulate(375, 1300, "dark");
    for (line, text) in [("/table rules:kayles", "chart"), ("/prove rules:powers of 2", "must end"), ("/help", "tour")]
    {
        send(&browser, line);
        browser.wait_for_text(LAST, text);
        assert_fits(&browser);
        browser.screenshot(line[1..].split(' ').next().unwrap_or_default());
    }
    browser.click(&format!("{LAST} .mention"), "/puzzle");
    assert_eq!(browser.evaluate("document.getElementById('line').value"), "/puzzle ");
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_long_page_opens_at_its_top_and_a_board_keeps_its_buttons_in_reach() {
    let playground = Home::new().start(&["--fresh"]);
    let browser = playground.open();
    browser.emulate(320, 480, "light");
    send(&browser, "/help");
    browser.wait_for_text(LAST, "/solve");
    wait_until_at_its_top(&browser);
    browser.click(&format!("{LAST} button"), "Commands");
    browser.wait_for_text(LAST, "/forget");
    wait_until_at_its_top(&browser);
    for (line, text) in [("/explain heaps:5 7 rules:take 1,3,4", "/explain"), ("/table rules:squares to:2000", ".csv")]
    {
        send(&browser, line);
        browser.wait_for_text(LAST, text);
        wait_until_at_its_top(&browser);
    }
    browser.click("#people label", "Bob");
    browser.reload();
    browser.wait_for_text(LAST, ".csv");
    wait_until_at_its_top(&browser);

    send(&browser, "/play heaps:3 4 5 first:me");
    browser.wait_for_text(LAST, "Heaps: 3 4 5");
    browser.evaluate("document.querySelector('main').scrollTop = 1e6");
    browser.click(&format!("{LAST} button"), "#3 −1");
    browser.wait_for_text(LAST, "(5 → 4)");
    let last_row = "[...document.querySelectorAll('main .row')].at(-1).getBoundingClientRect().top";
    assert_eq!(browser.evaluate(&format!("{last_row} < document.getElementById('composer').offsetTop")), true);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn nothing_is_wider_than_a_small_phone_in_any_language() {
    let home = Home::new();
    let playground = home.start(&[]);
    let browser = playground.open();
    let lines = [
        "/help",
        "/table rules:squares to:2000",
        "/explain heaps:10^18 10^18-1 rules:nim",
        "/play opponent:@Erin",
        "/play heaps:10^18 10^17 20 private:true",
    ];
    for (locale, user, channel) in
        [("en-US", "Alice", "#general"), ("zh-CN", "Bob", "#league"), ("zh-TW", "Carol", "#class")]
    {
        browser.click(&format!("#locale option[value={locale}]"), "");
        browser.click("#people label", user);
        browser.click("#channels label", channel);
        browser.wait_for_none(".message");
        browser.emulate(1100, 820, "dark");
        browser.screenshot(&format!("{locale}-welcome"));
        browser.emulate(320, 640, "light");
        browser.screenshot(&format!("{locale}-phone-welcome"));
        for line in lines {
            send(&browser, line);
            browser.wait_for_text(&format!("{LAST}:not(:has(i.aside))"), line);
        }
        browser.screenshot(&format!("{locale}-phone"));
        browser.click(&format!("{LAST} [role=combobox]"), "");
        browser.wait_for_text(".menu ul:not([hidden])", "19");
        browser.screenshot(&format!("{locale}-phone-menu"));
        assert_fits(&browser);
        browser.type_into("#line", "/play ");
        assert_fits(&browser);
        send(&browser, &format!("level:{}", "x".repeat(70)));
        browser.wait_for_text("#notice", "xxx");
        assert_fits(&browser);
        browser.evaluate("document.getElementById('line').value = ''");
        for width in [680, 1100] {
            browser.emulate(width, 820, "dark");
            assert_fits(&browser);
        }
        browser.screenshot(&format!("{locale}-desktop"));
    }
    assert!(browser.errors().is_empty());
}
