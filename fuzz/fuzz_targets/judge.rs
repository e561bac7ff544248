#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| nimbot_fuzz::judge(bytes));
