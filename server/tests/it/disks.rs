//! Small and read-only disks, mounted in a namespace that only the test's own processes see.

use scripted_model::{call, say};
use serde_json::json;

use crate::computer::{BINARY, Computer, Ran, finish, skip};

/// Runs a shell script in which `$1` is the binary. Nothing, where this system lets no user mount.
pub async fn with_mounts(computer: &Computer, script: &str) -> Option<Ran> {
    let unshare = |script| computer.program("unshare", &["-rm", "sh", "-c", script, "sh", BINARY]);
    if !unshare("mount -t tmpfs disk .").output().await.is_ok_and(|output| output.status.success()) {
        skip("`unshare -rm` cannot mount here");
        return None;
    }
    Some(finish(unshare(script).spawn().unwrap()).await)
}

#[tokio::test]
async fn a_full_disk_is_named_and_the_old_file_stays_whole() {
    let computer = Computer::new().await;
    computer.model.script([call("fs_write", json!({"path": "a.txt", "content": "x".repeat(200_000)})), say("Done.")]);
    let script = r#"mount -t tmpfs -o size=64k disk . && cd "$PWD" && echo old > a.txt
                    "$1" run --mode auto Write; echo "$?"; ls -A; cat a.txt"#;
    let Some(ran) = with_mounts(&computer, script).await else { return };
    assert_eq!(ran.out, "1\na.txt\nold\n");
    assert!(ran.err.contains("The disk is full at a.txt. Free some space"), "{ran:?}");
}

#[tokio::test]
async fn nothing_is_deleted_when_the_data_folder_has_no_room_for_its_copy() {
    let computer = Computer::new().await;
    computer.model.script([call("fs_rm", json!({"paths": ["big"]})), say("Done.")]);
    let script = r#"mkdir ~/.deskhand && mount -t tmpfs -o size=2m disk ~/.deskhand && head -c 4000000 /dev/urandom > big
                    "$1" run --mode auto Delete < /dev/null; wc -c < big"#;
    let Some(ran) = with_mounts(&computer, script).await else { return };
    assert_eq!(ran.out.lines().last().unwrap().trim(), "4000000");
    assert!(ran.err.contains("1 file could not be brought back (big; 4.0 MB), because there is no room"), "{ran:?}");
}

#[tokio::test]
async fn a_read_only_folder_is_named() {
    let computer = Computer::new().await;
    computer.model.script([call("fs_write", json!({"path": "a.txt", "content": "a"})), say("Done.")]);
    let script = r#"mount -t tmpfs -o ro disk . && cd "$PWD" && "$1" run --mode auto Write"#;
    let Some(ran) = with_mounts(&computer, script).await else { return };
    assert!(ran.status == 1 && ran.err.contains("folder is read-only, so nothing in it can be changed."), "{ran:?}");
}

#[tokio::test]
async fn an_undo_that_meets_a_full_disk_loses_nothing_and_can_be_finished() {
    let computer = Computer::new().await;
    computer.model.script([call("shell", json!({"command": "rm big; echo new > small"})), say("Done.")]);
    let script = r#"mount -t tmpfs -o size=256k disk . && cd "$PWD" && head -c 150000 /dev/urandom > big && echo old > small
                    cksum big > ../sum; "$1" run --mode bypass Go > /dev/null; head -c 150000 /dev/zero > filler
                    "$1" undo; echo "$?"; ls -A; rm filler
                    "$1" undo > /dev/null; echo "$?"; cat small; cksum big | cmp - ../sum && echo same"#;
    let Some(ran) = with_mounts(&computer, script).await else { return };
    assert_eq!(ran.out, "1\nfiller\nsmall\n0\nold\nsame\n", "{ran:?}");
    assert!(ran.err.contains("It could not be finished, because of big."), "{ran:?}");
}

#[tokio::test]
async fn a_file_comes_back_though_the_disk_has_no_room_for_a_second_of_it() {
    let computer = Computer::new().await;
    computer.model.script([call("fs_rm", json!({"paths": ["big"]})), say("Done.")]);
    let script = r#"mount -t tmpfs -o size=20m disk ~ && mkdir ~/folder && cd ~/folder && head -c 12000000 /dev/urandom > big
                    cksum big > ../sum; "$1" run --mode auto Delete > /dev/null; ls
                    "$1" undo > /dev/null; cksum big | cmp - ../sum && echo same"#;
    let Some(ran) = with_mounts(&computer, script).await else { return };
    assert_eq!(ran.out, "same\n", "{ran:?}");
}

#[tokio::test]
async fn a_folder_that_a_command_closed_behind_it_is_undone_too() {
    let computer = Computer::new().await;
    computer.put("shut/a", "1");
    computer.put("kept/b", "2");
    let command = "rm shut/a; chmod 600 shut; chmod u+w kept; rm kept/b; chmod u-w kept";
    computer.model.script([call("shell", json!({"command": command})), say("Done.")]);
    // With no capability left, even root is bound by modes.
    let script = r#"chmod 555 kept; plain="setpriv --bounding-set=-all --inh-caps=-all"
                    $plain "$1" run --mode bypass Go > /dev/null; $plain "$1" undo > /dev/null
                    cat shut/a kept/b; stat -c ' %a' kept; chmod 755 kept"#;
    let Some(ran) = with_mounts(&computer, script).await else { return };
    assert_eq!(ran.out, "12 555\n", "{ran:?}");
}
