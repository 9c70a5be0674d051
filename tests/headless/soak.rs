//! A short soak. The whole one is `ramrod soak`, in a release build.

use crate::ramrod;

#[test]
fn battles_on_every_level_end_and_replay_as_they_were_fought() {
    let ran = ramrod(&["soak", "--random", "300", "--veteran", "2", "--captain", "0"], "");
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
    assert!(ran.out.starts_with("302 battles, "), "{}", ran.out);
    assert!(ran.out.ends_with(" 3 through a save, 0 failed\n"), "{}", ran.out);
}
