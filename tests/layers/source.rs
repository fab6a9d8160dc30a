//! What one source file refers to.

use std::collections::HashMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// Such as `["crate", "store", "users"]`.
pub type Path = Vec<String>;

#[derive(Default)]
pub struct Source {
    /// The module that the file is.
    pub module: Path,
    /// Every path in the file, in full. Those inside the server begin with `crate`.
    pub paths: Vec<Path>,
    pub strings: Vec<String>,
    /// Whether it holds more than `mod` and `use` lines.
    pub has_own_items: bool,
    /// The inline modules that are being read, such as `tests`.
    inside: Path,
    /// What each imported name stands for.
    imports: HashMap<String, Path>,
}

impl Source {
    /// `file` is relative to `server/`.
    pub fn parse(file: &str, text: &str) -> Self {
        let parts = file.trim_end_matches(".rs").split('/').filter(|&part| part != "mod");
        let module = ["crate"].into_iter().chain(parts).map(str::to_owned).collect();
        let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        let is_listing = |item: &syn::Item| match item {
            syn::Item::Mod(module) => module.content.is_none(),
            other => matches!(other, syn::Item::Use(_)),
        };
        let has_own_items = !syntax.items.iter().all(is_listing);
        let mut source = Self { module, has_own_items, ..Self::default() };
        source.visit_file(&syntax);
        source
    }

    fn in_full(&self, path: &[String]) -> Path {
        let Some(first) = path.first() else {
            return Path::new();
        };
        if first != "self" && first != "super" {
            let start = self.imports.get(first).cloned().unwrap_or_else(|| vec![first.clone()]);
            return [&start, &path[1..]].concat();
        }
        let mut full = [&self.module[..], &self.inside].concat();
        for part in path.iter().filter(|&part| part != "self") {
            if part == "super" {
                full.pop();
            } else {
                full.push(part.clone());
            }
        }
        full
    }

    fn note_path(&mut self, path: &[String]) {
        // A single name is local, or was noted with its import.
        if path.len() > 1 {
            self.paths.push(self.in_full(path));
        }
    }

    fn note_use(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (path, alias) = match tree {
            syn::UseTree::Path(inner) => return self.note_use(&with(&inner.ident), &inner.tree),
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.note_use(prefix, item));
            }
            syn::UseTree::Glob(_) => ([prefix, &["*".to_owned()]].concat(), None),
            syn::UseTree::Name(name) => (with(&name.ident), None),
            syn::UseTree::Rename(name) => (with(&name.ident), Some(name.rename.to_string())),
        };
        let mut full = self.in_full(&path);
        full.pop_if(|last| last == "self");
        self.imports.extend(alias.or(full.last().cloned()).map(|name| (name, full.clone())));
        self.paths.push(full);
    }

    /// The arguments of a macro have no syntax of their own, so paths are picked from the tokens.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.note_path(&std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.note_tokens(group.stream()),
                TokenTree::Literal(literal) => self.visit_lit(&syn::Lit::new(literal)),
                TokenTree::Punct(_) => {}
            }
        }
        self.note_path(&path);
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.inside.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.inside.pop();
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Path = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.note_path(&names);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(call.tokens.clone());
    }

    /// Doc comments are attributes too, and may mention anything.
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if let syn::Meta::List(list) = &attribute.meta {
            self.note_tokens(list.tokens.clone());
        }
    }

    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.strings.push(literal.value());
    }
}
