//! What a build does to the output folder, and what it never does.

use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant, SystemTime};

use crate::support::{PNG, Run, Sandbox, assert_holds, assert_same, sha256};

fn built() -> Sandbox {
    let sandbox = Sandbox::with_book();
    sandbox.run("build").ok();
    sandbox
}

/// A book that takes long enough to be interrupted.
fn long_book() -> Sandbox {
    let sandbox = Sandbox::with_book();
    sandbox.puzzle(
        "c",
        "position = \"pairs 1..12,1..12 1..12,1..12\"\ncount = 150",
        "",
    );
    sandbox
}

fn start(sandbox: &Sandbox, args: &[&str]) -> Child {
    let mut command = sandbox.command(args);
    command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Waits until `path` exists, or the build is over.
fn wait_for(sandbox: &Sandbox, build: &mut Child, path: &str) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !sandbox.path(path).exists() && build.try_wait().unwrap().is_none() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_micros(200));
    }
}

#[test]
fn foreign_files_survive_and_stale_ones_go() {
    let sandbox = built();
    let stale = sandbox.published("b-3", "solution");
    let foreign = [
        "output/.git/HEAD".into(),
        "output/CNAME".into(),
        format!("{stale}.notes"),
    ];
    for path in &foreign {
        sandbox.write(path, "mine");
    }
    sandbox.remove("puzzles/b.md");
    sandbox.run("build").ok();
    for path in &foreign {
        assert_eq!(sandbox.read(path), "mine");
        sandbox.remove(path);
    }
    sandbox.run("build -o fresh").ok();
    assert_same(&sandbox.files("output"), &sandbox.files("fresh"));
}

#[test]
fn a_foreign_file_in_the_way_is_an_error() {
    let page = built().published("a", "statement");
    let folder = page.rsplit_once('/').unwrap().0;
    for obstacle in [
        "output/index.html",
        "output/manifest.json",
        "output/index.html/x",
        folder,
    ] {
        let sandbox = Sandbox::with_book();
        sandbox.write(obstacle, "{}");
        let before = sandbox.files("");
        sandbox.run("build").fails(2, &["in the way"]);
        assert_same(&before, &sandbox.files(""));
    }
}

#[test]
fn unchanged_files_are_not_rewritten() {
    let sandbox = built();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    let page = sandbox.path(&sandbox.published("a", "certificate"));
    fs::File::options()
        .write(true)
        .open(&page)
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    assert_holds(&sandbox.run("build").ok(), &["0 files written"]);
    sandbox.run("build --seed other").ok();
    assert_eq!(page.metadata().unwrap().modified().unwrap(), long_ago);
}

#[test]
fn check_writes_nothing_and_names_what_differs() {
    let sandbox = Sandbox::with_book();
    sandbox.run("build --check").fails(1, &["is missing"]);
    assert!(!sandbox.path("output").exists());
    sandbox.run("build").ok();
    sandbox.write("output/CNAME", "mine");
    sandbox.run("build --check").ok();

    sandbox.write("output/index.html", "edited");
    let before = sandbox.files("output");
    sandbox
        .run("build --check")
        .fails(1, &["index.html differs"]);
    assert_same(&before, &sandbox.files("output"));
    sandbox.run("build --force").ok();
    sandbox.run("build --check").ok();
}

#[test]
fn an_edited_file_is_never_changed_unless_forced() {
    let sandbox = built();
    let page = sandbox.published("b-1", "solution");
    sandbox.write(&page, "mine");
    assert_holds(
        &sandbox.run("build").stderr,
        &["b-1.html` was edited, so it was kept"],
    );
    let before = sandbox.files("output");
    sandbox
        .run("build --seed other")
        .fails(2, &["b-1.html` was edited", "--force"]);
    assert_same(&before, &sandbox.files("output"));
    assert_eq!(sandbox.read(&page), "mine");
    sandbox.run("build --seed other --force").ok();
    sandbox.run("build --seed other --check").ok();
}

#[test]
fn a_build_inside_a_book_builds_that_book() {
    let sandbox = Sandbox::with_book();
    sandbox.write("puzzles/un/chapter.toml", "title = 'Un'");
    sandbox.puzzle("un/c", "position = 'nim 2'", "");
    for folder in ["puzzles", "puzzles", "puzzles/un"] {
        let mut command = sandbox.command(&["build", "--no-solutions"]);
        command.current_dir(sandbox.path(folder));
        let run = Run::from(command.output().unwrap());
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
        assert_holds(&run.ok(), &["« Essai »"]);
    }
    assert!(!sandbox.path("puzzles/un/output").exists());
}

#[test]
fn no_solutions_over_a_full_site_removes_the_answers() {
    let sandbox = Sandbox::with_book();
    sandbox.write("puzzles/board.png", PNG);
    sandbox.write("puzzles/answer.png", PNG);
    sandbox.puzzle(
        "c",
        "position = \"nim 2\"",
        "![](board.png)\n# Remarque\n![](answer.png)",
    );
    sandbox.run("build").ok();
    assert_eq!(sandbox.files("output/images").len(), 2);
    sandbox.run("build --no-solutions").ok();
    let pictures: Vec<String> = sandbox.files("output/images").into_keys().collect();
    assert!(matches!(&pictures[..], [only] if only.starts_with("board")));
    sandbox.run("build --no-solutions -o fresh").ok();
    assert_same(&sandbox.files("output"), &sandbox.files("fresh"));
    assert!(sandbox.manifest()["seed"].is_null());
}

#[test]
fn the_sources_are_not_an_output_folder() {
    let sandbox = Sandbox::with_book();
    let before = sandbox.files("");
    for folder in [
        "puzzles",
        "./puzzles/../puzzles/",
        "puzzles/templates",
        "puzzles/new/..",
    ] {
        sandbox
            .run(&format!("build -o {folder}"))
            .fails(2, &["sources"]);
    }
    sandbox.run("build -o puzzles/a.md").fails(2, &["a.md"]);
    sandbox
        .run("build -o puzzles/a.md/inside")
        .fails(2, &["a.md"]);
    assert_same(&before, &sandbox.files(""));
    sandbox.run("build -o puzzles/site").ok();
    sandbox.run("build -o puzzles/site --check").ok();
}

#[test]
fn an_edited_manifest_deletes_nothing_foreign() {
    let sandbox = built();
    let victims = ["victim.txt", "output/.git/config", "output/notes.txt"];
    victims.iter().for_each(|path| sandbox.write(path, "mine"));
    sandbox.edit_manifest(|manifest| {
        for path in [
            "../victim.txt",
            sandbox.path("victim.txt").to_str().unwrap(),
            ".git/config",
        ] {
            manifest["files"][path] = sha256("mine").into();
        }
        manifest["files"]["notes.txt"] = sha256("other").into();
    });
    sandbox.run("build").ok();
    assert!(victims.iter().all(|path| sandbox.read(path) == "mine"));
}

#[cfg(unix)]
#[test]
fn links_in_the_output_are_never_followed() {
    use std::os::unix::fs::symlink;
    let page = built().published("a", "statement");
    let folder = page.rsplit_once('/').unwrap().0;
    for (link, target) in [
        ("output/index.html", "outside/file.txt"),
        (folder, "outside"),
        ("output/.defis-work", "outside"),
    ] {
        let sandbox = built();
        sandbox.write("outside/file.txt", "mine");
        let _ = fs::rename(sandbox.path(link), sandbox.path("moved"));
        symlink(sandbox.path(target), sandbox.path(link)).unwrap();
        sandbox.run("build --seed other").fails(2, &["in the way"]);
        assert_eq!(
            sandbox.files("outside"),
            [("file.txt".into(), b"mine".into())].into()
        );
    }

    let sandbox = built();
    sandbox.write("outside/file.txt", "mine");
    symlink(sandbox.path("outside"), sandbox.path("output/link")).unwrap();
    sandbox.edit_manifest(|manifest| manifest["files"]["link/file.txt"] = sha256("mine").into());
    sandbox.run("verify output").fails(1, &["leads outside"]);
    sandbox.run("build").ok();
    assert_eq!(sandbox.read("outside/file.txt"), "mine");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_changes_nothing() {
    let sandbox = built();
    let before = sandbox.files("output");
    // A cap on the size of files fails a write half way, as a full disk does.
    let full = "trap '' XFSZ; ulimit -f 4";
    sandbox
        .run_under(full, &["build", "--seed", "other"])
        .fails(2, &["cannot write"]);
    let errors = sandbox
        .run_under(full, &["build", "--seed", "other"])
        .stderr;
    assert_eq!(errors.matches("cannot write").count(), 1, "{errors}");
    assert_same(&before, &sandbox.files("output"));
    sandbox
        .run_under(full, &["build", "-o", "new/site"])
        .fails(2, &["cannot write"]);
    assert!(!sandbox.path("new").exists());
}

#[test]
fn a_killed_build_leaves_whole_pages_and_the_next_completes_it() {
    let sandbox = long_book();
    sandbox.run("build --seed 1 -o one").ok();
    sandbox.run("build --seed 2 -o two").ok();
    let (one, two) = (sandbox.files("one"), sandbox.files("two"));
    // While it stages, then while it renames into place.
    for sign in ["output/.defis-work/new", "output/.defis-work/old/9"] {
        sandbox.run("build --seed 1").ok();
        let mut build = start(&sandbox, &["build", "--seed", "2"]);
        wait_for(&sandbox, &mut build, sign);
        build.kill().unwrap();
        build.wait().unwrap();
        for (path, bytes) in sandbox
            .files("output")
            .iter()
            .filter(|(path, _)| !path.starts_with('.'))
        {
            assert!(
                [one.get(path), two.get(path)].contains(&Some(bytes)),
                "{path}"
            );
        }
        sandbox.run("build --seed 1").ok();
        assert_same(&one, &sandbox.files("output"));
    }
}

/// Runs `defis`, with the sandbox's own `bin` and `tmp`, and presses Ctrl-C once `sign` exists.
#[cfg(target_os = "linux")]
fn interrupted(sandbox: &Sandbox, args: &[&str], sign: &str) -> Run {
    // The tests may have been started with signals ignored, which a child inherits.
    let mut command = std::process::Command::new("env");
    command
        .args(["--default-signal", crate::support::DEFIS])
        .args(args);
    let path = format!(
        "{}:{}",
        sandbox.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    command
        .current_dir(sandbox.path(""))
        .env("PATH", path)
        .env("TMPDIR", sandbox.path("tmp"));
    let mut build = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A shell that is already waiting signals sooner than one that must start.
    let mut signal = std::process::Command::new("sh");
    signal.args([
        "-c",
        &format!("read _; kill -INT {} 2>/dev/null", build.id()),
    ]);
    let mut signal = signal.stdin(Stdio::piped()).spawn().unwrap();
    wait_for(sandbox, &mut build, sign);
    if build.try_wait().unwrap().is_some() {
        signal.kill().unwrap();
    }
    signal.wait().unwrap();
    build.wait_with_output().unwrap().into()
}

#[cfg(target_os = "linux")]
#[test]
fn an_interruption_while_the_answers_are_removed_leaves_none() {
    let sandbox = long_book();
    for _ in 0..4 {
        sandbox.run("build").ok();
        interrupted(
            &sandbox,
            &["build", "--no-solutions"],
            "output/.defis-work/journal",
        );
        assert!(!sandbox.path("output/.defis-work").exists());
        sandbox.run("build --no-solutions --check").ok();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_pdf_leaves_no_temporary_folder() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::with_book();
    sandbox.write("tmp/autre", "");
    let slow = "#!/bin/sh\n[ \"$1\" = --version ] && exec echo typst 0.15.1\n\
        touch started; while kill -0 $PPID 2>/dev/null; do sleep 0.1; done";
    sandbox.write("bin/typst", slow);
    fs::set_permissions(sandbox.path("bin/typst"), PermissionsExt::from_mode(0o755)).unwrap();
    interrupted(&sandbox, &["build", "--format", "pdf"], "started").fails(130, &["interrupted"]);
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 1);
}

#[test]
fn github_pages_is_told_to_keep_a_name_that_starts_with_an_underscore() {
    let sandbox = built();
    assert!(!sandbox.path("output/.nojekyll").exists());
    sandbox.puzzle("★", "position = 'nim 2'", "");
    sandbox.run("build").ok();
    assert_eq!(sandbox.published("★", "statement"), "output/defis/_.html");
    assert_eq!(sandbox.read("output/.nojekyll"), "");
    sandbox.run("build --check").ok();
    sandbox.run("verify output").ok();

    sandbox.write("mine/.nojekyll", "mine");
    sandbox.run("build -o mine").ok();
    assert_eq!(sandbox.read("mine/.nojekyll"), "mine");
}

#[test]
#[ignore = "it publishes 50,001 pages"]
fn a_large_sitemap_is_split_under_an_index() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "puzzles/book.toml",
        "title = 'T'\nurl = 'https://example.org/'",
    );
    sandbox.puzzle(
        "a",
        "position = 'subtraction:1 100000..900000'\nquestion = 'winner'\ncount = 50000",
        "",
    );
    sandbox.run("build --no-solutions").ok();
    let addresses = |name| {
        sandbox
            .read(&format!("output/sitemap{name}.xml"))
            .matches("<loc>")
            .count()
    };
    assert_eq!(["", "-1", "-2"].map(addresses), [2, 50_000, 1]);
    assert_holds(
        &sandbox.read("output/sitemap.xml"),
        &["<sitemapindex", "https://example.org/sitemap-2.xml"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_build_leaves_no_trace_or_a_whole_book() {
    let sandbox = long_book();
    let run = interrupted(&sandbox, &["build"], "output/.defis-work/new");
    if sandbox.path("output").exists() {
        sandbox.run("build --check").ok();
    } else {
        run.fails(130, &["interrupted"]);
    }
}

#[test]
fn two_builds_at_once_leave_one_whole_book() {
    let sandbox = long_book();
    let builds = ["1", "2"].map(|seed| start(&sandbox, &["build", "--seed", seed]));
    for run in builds.map(|build| Run::from(build.wait_with_output().unwrap())) {
        if run.status != Some(0) {
            run.fails(2, &["another build"]);
        }
    }
    let seed = sandbox.manifest()["seed"].clone();
    sandbox
        .run_args(&["build", "--check", "--seed", seed.as_str().unwrap()])
        .ok();
}
