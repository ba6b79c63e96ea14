use std::fs;
use std::path::Path;

use crate::run::{Ran, out, run};

fn deal_to(path: &Path, arguments: &str) -> Ran {
    run(&format!(
        "deal --seed 7 --output '{}' {arguments}",
        path.display()
    ))
}

#[test]
fn the_format_follows_the_extension_unless_it_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("a.PBN", "", "pbn"),
        ("a.jsonl", "", "json"),
        ("a.csv", "", "csv"),
        ("a.txt", "", "text"),
        ("b.csv", "--format line", "line"),
    ];
    for (name, arguments, format) in cases {
        let path = folder.path().join(name);
        deal_to(&path, arguments).says(0, &[]);
        assert_eq!(
            fs::read_to_string(path).unwrap(),
            out(&format!("deal --seed 7 --format {format}"))
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), cases.len());
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deals.csv");
    fs::write(&path, "old").unwrap();
    deal_to(&path, "").is_refused(&["deals.csv", "--force"]);
    deal_to(&path, "--force --format ranks").is_refused(&["ranks"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    deal_to(&path, "--force").says(0, &[]);
    assert!(fs::read_to_string(&path).unwrap().starts_with("number,"));
    deal_to(folder.path(), "--force").is_refused(&["folder"]);
    deal_to(&folder.path().join("no/such.csv"), "").is_refused(&["such.csv"]);
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_file_whole_and_no_stray_one() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), "old").unwrap();
    let script = "ulimit -f 8; exec \"$0\" deal --seed 7 --count 9999 --force --output a.csv";
    let mut shell = std::process::Command::new("sh");
    let ended = shell
        .args(["-c", script, crate::run::PROGRAM])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert_eq!(
        fs::read_to_string(folder.path().join("a.csv")).unwrap(),
        "old"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn links_devices_and_permissions_stay_as_they_are() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    let link = folder.path().join("link.csv");
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    deal_to(&link, "--force").says(0, &[]);
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().starts_with("number,"));
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
    deal_to(Path::new("/dev/null"), "").says(0, &[]);
    assert!(
        fs::metadata("/dev/null")
            .unwrap()
            .file_type()
            .is_char_device()
    );
}

#[test]
#[cfg(unix)]
fn an_open_descriptor_is_written_into_and_a_dangling_link_stays() {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo old > log; ln -s new.line link.line
        deal() { \"$0\" deal --seed 7 --cards 2 --format line --force --output $1; }
        deal /dev/stdout >> log; deal /dev/fd/3 3>> log; deal link.line";
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-ec", script, crate::run::PROGRAM])
        .current_dir(&folder);
    assert!(shell.status().unwrap().success());
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let deal = out("deal --seed 7 --cards 2 --format line");
    assert_eq!(read("log"), format!("old\n{deal}{deal}"));
    assert!(folder.path().join("link.line").is_symlink() && read("new.line") == deal);
}
