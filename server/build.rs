//! Builds the WASM and embeds it with the rest of the shell, so that Cargo is the only tool needed.

use std::{
    env,
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use brotli::enc::BrotliEncoderParams;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in ["app", "frontend", "crates/protocol", "locales", "style", "docs", "README.md", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    let release = env::var("PROFILE")? == "release";

    install_target()?;
    let mut assets = bind(&build_wasm(&root, &out, release)?, &out)?;
    assets.extend(files_in(&root.join("frontend/public"))?);
    // One sheet, in name order: the files that start with an underscore come first.
    let sheet = files_in(&root.join("style"))?.into_iter().flat_map(|(_, content)| content).collect();
    assets.push(("/deskhand.css".to_owned(), sheet));
    for folder in fs::read_dir(root.join("locales"))? {
        let folder = folder?;
        let catalogue = files_in(&folder.path())?.into_iter().flat_map(|(_, content)| content).collect();
        assets.push((format!("/locales/{}.ftl", folder.file_name().display()), catalogue));
    }
    assets.extend(manual(&root)?);
    if release && packs_relocations() {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    if release && links_with_own_lld()? {
        // The system maps code 64 KB at a time, so functions that lie far apart each bring that much into memory.
        println!("cargo::rerun-if-changed=hot.ld");
        println!("cargo::rustc-link-arg-bins=-T{}", root.join("server/hot.ld").display());
    }
    // Windows gives the first thread an eighth of the stack that other systems do.
    match (&*env::var("CARGO_CFG_TARGET_OS")?, &*env::var("CARGO_CFG_TARGET_ENV")?) {
        ("windows", "msvc") => println!("cargo::rustc-link-arg-bins=/STACK:8388608"),
        ("windows", _) => println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608"),
        _ => {}
    }
    embed(&assets, &out, release)
}

/// The table of relocations is read at each start, and takes a fiftieth of the room when it is packed. A loader
/// understands that from glibc 2.36.
fn packs_relocations() -> bool {
    let version = Command::new("getconf").arg("GNU_LIBC_VERSION").output().map(|said| said.stdout).unwrap_or_default();
    let minor = String::from_utf8_lossy(&version).trim().strip_prefix("glibc 2.").and_then(|it| it.parse::<u32>().ok());
    env::var("HOST") == env::var("TARGET") && minor.is_some_and(|minor| minor >= 36)
}

/// As Rust does on x86-64 Linux, unless it is told otherwise. Other linkers may refuse a script for that one.
fn links_with_own_lld() -> Result<bool> {
    let (target, flags) = (env::var("TARGET")?, env::var("CARGO_ENCODED_RUSTFLAGS")?);
    let is_chosen = env::var_os("RUSTC_LINKER").is_some() || flags.contains("link");
    Ok(target == "x86_64-unknown-linux-gnu" && !is_chosen && libraries(&target)?.with_file_name("bin/gcc-ld").exists())
}

/// Where the standard library for this target is, or would be.
fn libraries(target: &str) -> Result<PathBuf> {
    let found = Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", target]).output()?;
    Ok(String::from_utf8(found.stdout)?.trim().into())
}

/// Splits off the pages that are fetched later, and writes the JavaScript that loads both parts.
fn bind(wasm: &Path, out: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let (whole, first, bound) = (fs::read(wasm)?, out.join("first.wasm"), out.join("bound"));
    if bound.exists() {
        fs::remove_dir_all(&bound)?;
    }
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&bound, &first);
    (options.link_name, options.main_module) = ("./later.js", "./deskhand.js");
    wasm_split_cli_support::transform(options).map_err(|error| anyhow!("splitting the WASM: {error:#}"))?;
    Bindgen::new()
        .input_path(&first)
        .web(true)?
        .out_name("deskhand")
        .keep_lld_exports(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    files_in(&bound)
}

/// The docs, with the README's table of them as their contents.
fn manual(root: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let readme = fs::read_to_string(root.join("README.md"))?;
    let table = readme.split("\n## ").find_map(|part| part.strip_prefix("Docs")).context("the README has no Docs")?;
    let mut pages = files_in(&root.join("docs"))?;
    pages.retain(|(address, _)| address.ends_with(".md"));
    pages.push(("/contents.md".to_owned(), table.replace("](docs/", "](").into_bytes()));
    Ok(pages.into_iter().map(|(address, content)| (format!("/manual{address}"), content)).collect())
}

fn install_target() -> Result<()> {
    if libraries(TARGET)?.exists() {
        return Ok(());
    }
    match Command::new("rustup").args(["target", "add", TARGET]).status() {
        Ok(status) if status.success() => println!("cargo::warning=Added the {TARGET} target with rustup."),
        Ok(_) => bail!("Deskhand needs Rust's {TARGET} target, and `rustup target add {TARGET}` failed."),
        Err(_) => bail!("Deskhand needs Rust's {TARGET} target. Install it with your package manager, or use rustup."),
    }
    Ok(())
}

fn build_wasm(root: &Path, out: &Path, release: bool) -> Result<PathBuf> {
    let profile = if release { "wasm-release" } else { "wasm-dev" };
    // A folder of its own, because the outer Cargo holds the lock on its one. OUT_DIR is PROFILE/build/CRATE/out.
    let folder = out.ancestors().nth(4).unwrap_or(out).join("frontend");
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["build", "--locked", "-p", "frontend", "--target", TARGET, "--profile", profile]);
    // Clippy sets the wrapper, and the flags are the host's. `cargo install` does not read `.cargo/config.toml`.
    cargo.arg("--target-dir").arg(&folder).env_remove("RUSTC_WORKSPACE_WRAPPER");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "--cfg\x1ferase_components");
    ensure!(cargo.status().context("running Cargo for the WASM")?.success(), "the WASM did not build");
    Ok(folder.join(TARGET).join(profile).join("frontend.wasm"))
}

/// Each file's address and content.
fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let address = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.push((format!("/{address}"), fs::read(entry.path())?));
        }
    }
    Ok(files)
}

/// Writes the table that `web/assets.rs` includes.
fn embed(assets: &[(String, Vec<u8>)], out: &Path, release: bool) -> Result<()> {
    let (mut table, mut whole) = (String::from("&[\n"), DefaultHasher::new());
    assets.hash(&mut whole);
    println!("cargo::rustc-env=DESKHAND_BUILD={:x}", whole.finish());
    let effort = BrotliEncoderParams { quality: if release { 11 } else { 1 }, lgwin: 24, ..Default::default() };
    for (number, (address, content)) in assets.iter().enumerate() {
        let (file, mut packed) = (out.join(format!("asset-{number}.br")), Vec::new());
        brotli::BrotliCompress(&mut &content[..], &mut packed, &effort)?;
        fs::write(&file, packed)?;
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        let tag = format!("W/\"{:x}\"", hasher.finish());
        let kind = mime_guess::from_path(address).first_or_octet_stream().to_string();
        writeln!(
            table,
            "Asset {{ address: {address:?}, kind: {kind:?}, tag: {tag:?}, packed: include_bytes!({file:?}) }},"
        )?;
    }
    Ok(fs::write(out.join("assets.rs"), table + "]")?)
}
