fn main() {
    // The folders are embedded, and a file that is added to one changes no Rust source.
    println!("cargo::rerun-if-changed=../../games");
    println!("cargo::rerun-if-changed=templates");
}
