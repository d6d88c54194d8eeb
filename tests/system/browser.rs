//! The site that `examples/web/build` writes, in Chromium. The tests are in `browser/`.

use std::process::Command;

#[test]
#[ignore = "needs Chromium, Node with puppeteer-core on NODE_PATH, and the site in XAGUA_SITE"]
fn the_site_works_in_chromium() {
    let site = std::env::var_os("XAGUA_SITE");
    site.expect("XAGUA_SITE is to name the folder that examples/web/build wrote");
    let status = Command::new("node")
        .args(["--test-reporter=spec", "tests/system/browser/site.js"])
        .env("XAGUA", env!("CARGO_BIN_EXE_xagua"))
        .status();
    assert!(status.expect("node; see .ci/run").success());
}
