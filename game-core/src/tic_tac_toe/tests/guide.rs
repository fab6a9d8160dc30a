//! Keeps the guide's quotations true.

use std::fs::read_to_string;
use std::path::Path;

/// Indentation differs between a file and a quotation from it.
fn without_indentation(code: &str) -> String {
    code.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// Each block of Rust in the guide starts with a comment that names its file.
#[test]
fn every_block_of_rust_in_the_guide_is_in_the_file_that_it_names() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let guide = read_to_string(repository.join("docs/adding-a-game.md")).unwrap();
    let blocks: Vec<&str> = guide.split("```rust\n").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (block, _) = block.split_once("```").unwrap();
        let (comment, quotation) = block.split_once('\n').unwrap();
        let path = comment.strip_prefix("// ").expect("a block names its file");
        let source = without_indentation(&read_to_string(repository.join(path)).unwrap());
        assert!(source.contains(&without_indentation(quotation)), "not in {path}:\n{quotation}");
    }
}
