fn main() {
    // `migrate!` embeds the files that exist, and cannot notice a new one by itself.
    println!("cargo::rerun-if-changed=../../migrations");
}
