//! The playground's people and channels, and what the bot posts there of its own accord.

use std::{fs, time::SystemTime};

use nimbot::emulator::{Channel, Person};
use reqwest::Method;
use serde_json::json;

use super::{
    LAST,
    driver::ENTER,
    playground::{Home, Stage},
    send,
};
use crate::harness::poll;

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn only_managers_manage_and_channels_go_by_name() {
    let playground = Home::new().start(&["--fresh"]);
    let browser = playground.open();
    browser.wait_for_text("#people label:has([value=Bob])", "manager");
    browser.wait_for_text("#people label:has([value=Carol])", "member");
    browser.wait_for_text("#unsaved:not([hidden])", "Nothing here is being saved");
    browser.click("#people label", "Carol");
    send(&browser, "/settings allow:#class");
    browser.wait_for_text(".private", "Manage Server");
    browser.click(".private button", "Dismiss");
    browser.wait_for_none(".message");
    assert!(playground.messages("Carol").is_empty());

    browser.click("#people label", "Bob");
    browser.type_into("#line", "/settings allow:");
    browser.click("#suggestions li", "#class");
    browser.type_into("#line", ENTER);
    browser.wait_for_text(".mention", "#class");
    browser.click("#channels label", "#class");
    browser.wait_for_none(".message");
    browser.type_into("#line", "/play opponent:er");
    browser.click("#suggestions li", "@Erin");
    browser.type_into("#line", ENTER);
    browser.wait_for_text(".notified", "Pinged: @Erin");
    send(&browser, "/settings allow:#nowhere");
    browser.wait_for_text("#notice", "allow must be #general, #league, #class, or #daily, not “#nowhere”.");
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn what_the_bot_posts_edits_and_deletes_shows_by_itself() {
    let stage = Stage::start(None);
    let browser = stage.open();
    let (alice, dave) = (Person::named("Alice").id, Person::named("Dave").id);
    let soon = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() + 3 * 3600;
    let content = format!("<@{alice}> <@{dave}> <#{}> <t:{soon}:R>", Channel::text("playground", "daily").id);
    let id = stage.post("league", &json!({ "content": content, "allowed_mentions": { "users": [alice] } }));
    browser.wait_for_text("#channels label:has([value='#league']) .mark", "1");
    assert_eq!(browser.text("#people label:has(.mark:not([hidden])) .mark"), "1");
    assert_eq!(browser.text(".message"), "");

    browser.click("#channels label", "#league");
    browser.wait_for_text(".pinged", "@Alice @Dave #daily in 3 hours");
    browser.wait_for_none(".mark:not([hidden])");
    browser.evaluate("(real => Date.now = () => real() + 5 * 3600e3)(Date.now), 0");
    browser.wait_for_text(LAST, "2 hours ago");

    stage.call(Method::PATCH, "league", Some(id), &json!({ "content": format!("Over, <@{dave}>") }));
    browser.wait_for_text(LAST, "Over, @Dave");
    assert_eq!(browser.text(".notified"), "Pinged: @Alice");
    stage.call(Method::DELETE, "league", Some(id), &json!({}));
    browser.wait_for_none(".message");
    assert!(browser.errors().is_empty());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_csv_file_is_downloaded() {
    let home = Home::new();
    let playground = home.start(&["--fresh"]);
    let browser = playground.open();
    browser.cdp("Browser.setDownloadBehavior", &json!({ "behavior": "allow", "downloadPath": home.path() }));
    send(&browser, "/table rules:squares to:2000 private:true");
    browser.click(".file a", "Download");
    let message = playground.messages("Alice").remove(0);
    let file = message.files.iter().find(|file| file.name.contains(".csv")).expect("a CSV file");
    let sent = playground.fetch(&format!("attachments/{}/{}", message.id, file.id));
    poll("the download", || fs::read(home.path().join(&file.name)).ok().filter(|saved| *saved == sent));
}
