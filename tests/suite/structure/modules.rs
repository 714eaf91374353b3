//! The program's modules, with the paths that each names and where those lead.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use syn::buffer::{Cursor, TokenBuffer};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItemFn, Item, ItemMod, Macro, MetaList, UseTree, Visibility};

/// The program's modules, by their paths from `crate`.
pub struct Crate(BTreeMap<Path, Module>);

pub type Path = Vec<String>;

#[derive(Default)]
pub struct Module {
    path: Path,
    pub file: String,
    defined: BTreeSet<String>,
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<String, Path>,
    pub globs: Vec<Path>,
    /// The paths of `pub use` lines, and all the others, as they are written.
    pub exports: Vec<Path>,
    pub paths: Vec<Path>,
    children: Vec<ItemMod>,
}

impl Crate {
    /// Follows the `mod` lines from `lib.rs`, so the build script's files are not read.
    pub fn read(text_of: &dyn Fn(&str) -> Option<String>) -> Self {
        let parse = |file: String| {
            let items = syn::parse_file(&text_of(&file)?).expect(&file).items;
            Some((file, items))
        };
        let mut modules = BTreeMap::new();
        let mut waiting = vec![(vec!["crate".to_owned()], parse("lib.rs".into()).unwrap())];
        while let Some((path, (file, items))) = waiting.pop() {
            let mut module = Module { path, file, ..Module::default() };
            items.iter().for_each(|item| module.visit_item(item));
            for child in mem::take(&mut module.children) {
                let path = joined(&module.path, &[child.ident.to_string()]);
                let stem = path[1..].join("/");
                let source = child
                    .content
                    .map(|(_, items)| (module.file.clone(), items))
                    .or_else(|| parse(format!("{stem}.rs")))
                    .or_else(|| parse(format!("{stem}/mod.rs")));
                waiting.push((path, source.expect(&stem)));
            }
            modules.insert(module.path.clone(), module);
        }
        Self(modules)
    }

    /// All but those of `lib.rs`, which stands above every layer.
    pub fn modules(&self) -> impl Iterator<Item = &Module> {
        self.0.values().filter(|module| module.file != "lib.rs")
    }

    /// The module that defines what `path` names, if that is ours.
    pub fn definer(&self, from: &Module, path: &[String]) -> Option<&Module> {
        let full = self.resolve(from, path);
        (2..=full.len()).rev().find_map(|end| self.0.get(&full[..end]))
    }

    /// The path from `crate` or from a library, with every `use` on the way followed.
    pub fn resolve(&self, from: &Module, path: &[String]) -> Path {
        self.look_up(from, path, 0).unwrap_or(path.to_vec())
    }

    fn look_up(&self, from: &Module, path: &[String], depth: u8) -> Option<Path> {
        // Globs may import each other.
        let (first, rest) = path.split_first().filter(|_| depth < 8)?;
        let child = joined(&from.path, &path[..1]);
        let alias = from.aliases.get(first).filter(|alias| *alias != &path[..1]);
        let start = match first.as_str() {
            "crate" => vec![first.clone()],
            "self" => from.path.clone(),
            "super" => from.path.split_last()?.1.to_vec(),
            // A module and a function may share a name, and only the module has more after it.
            _ if self.0.contains_key(&child) && (alias.is_none() || !rest.is_empty()) => child,
            _ if from.defined.contains(first) => child,
            _ => match alias {
                Some(alias) => self.look_up(from, alias, depth + 1).unwrap_or(alias.clone()),
                None => from.globs.iter().filter(|glob| glob[0] != *first).find_map(|glob| {
                    let source = self.0.get(&self.look_up(from, glob, depth + 1)?)?;
                    self.look_up(source, &path[..1], depth + 1)
                })?,
            },
        };
        let inner = self.0.get(&start).and_then(|module| self.look_up(module, rest, depth));
        Some(inner.unwrap_or_else(|| joined(&start, rest)))
    }
}

impl Module {
    pub fn folder(&self) -> &str {
        &self.path[1]
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_export: bool) {
        let longer = |name: &Ident| match name.to_string() {
            name if name == "self" && !prefix.is_empty() => prefix.to_vec(),
            name => joined(prefix, &[name]),
        };
        let (path, new_name) = match tree {
            UseTree::Path(it) => return self.add_use(&longer(&it.ident), &it.tree, is_export),
            UseTree::Group(it) => {
                return it.items.iter().for_each(|it| self.add_use(prefix, it, is_export));
            }
            UseTree::Glob(_) => return self.globs.push(prefix.to_vec()),
            UseTree::Name(it) => (longer(&it.ident), None),
            UseTree::Rename(it) => (longer(&it.ident), Some(it.rename.to_string())),
        };
        let name = new_name.unwrap_or_else(|| path[path.len() - 1].clone());
        self.aliases.insert(name, path.clone());
        if is_export { &mut self.exports } else { &mut self.paths }.push(path);
    }

    /// A lone lower-case word is most often a variable, and is left out.
    fn add_path(&mut self, path: Path) {
        if path.len() > 1 || path.iter().any(|name| name.starts_with(char::is_uppercase)) {
            self.paths.push(path);
        }
    }

    /// A macro's body has no grammar, so its paths are picked out of the tokens.
    fn add_tokens(&mut self, mut cursor: Cursor) {
        let mut path = Path::new();
        while let Some((_, mut next)) = cursor.token_tree() {
            if let Some((inside, ..)) = cursor.any_group() {
                self.add_tokens(inside);
            }
            path.extend(cursor.ident().map(|(name, _)| name.to_string()));
            match after_colon(next).and_then(after_colon) {
                Some(rest) => next = rest,
                None => self.add_path(mem::take(&mut path)),
            }
            cursor = next;
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Mod(it) => (&it.attrs, None),
            Item::Use(it) => (&it.attrs, None),
            _ => return,
        };
        if is_for_tests(attributes) {
            return;
        }
        self.defined.extend(name.map(Ident::to_string));
        match item {
            Item::Mod(it) => self.children.push(it.clone()),
            Item::Use(it) => self.add_use(&[], &it.tree, !matches!(it.vis, Visibility::Inherited)),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(names(path));
        visit::visit_path(self, path);
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_meta_list(&mut self, attribute: &MetaList) {
        self.add_tokens(TokenBuffer::new2(attribute.tokens.clone()).begin());
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        self.add_tokens(TokenBuffer::new2(call.tokens.clone()).begin());
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|it| it.meta.require_list().ok());
    let mut conditions = lists.filter(|list| list.path.is_ident("cfg"));
    conditions.any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        condition == "test" || condition.starts_with("all(test,")
    })
}

fn after_colon(cursor: Cursor) -> Option<Cursor> {
    let (mark, rest) = cursor.punct()?;
    (mark.as_char() == ':').then_some(rest)
}

fn names(path: &syn::Path) -> Path {
    path.segments.iter().map(|it| it.ident.to_string()).collect()
}

pub fn joined(start: &[String], rest: &[String]) -> Path {
    [start, rest].concat()
}
