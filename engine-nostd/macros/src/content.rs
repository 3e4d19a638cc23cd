//! `content!`.

use std::path::PathBuf;

use pockstep_index::{Entry, Kind, aseprite};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Ident, LitStr, Path, Result, Token, Type, Visibility, bracketed};

/// `[pub] mod NAME [in "FOLDER"] {, TABLE: TYPE} [, games = [PATH, ...]]`
pub(crate) struct Request {
    visibility: Visibility,
    module: Ident,
    folder: String,
    tables: Vec<(Ident, Type)>,
    games: Vec<Path>,
}

impl Parse for Request {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let visibility = input.parse()?;
        input.parse::<Token![mod]>()?;
        let module = input.parse()?;
        let folder = match input.parse::<Option<Token![in]>>()? {
            Some(_) => input.parse::<LitStr>()?.value(),
            None => "content".into(),
        };
        let (mut tables, mut games) = (Vec::new(), Vec::new());
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name: Ident = input.parse()?;
            if name == "games" && input.parse::<Option<Token![=]>>()?.is_some() {
                let list;
                bracketed!(list in input);
                games.extend(Punctuated::<Path, Token![,]>::parse_terminated(&list)?);
            } else {
                input.parse::<Token![:]>()?;
                tables.push((name, input.parse()?));
            }
        }
        Ok(Self { visibility, module, folder, tables, games })
    }
}

pub(crate) fn expand(request: Request) -> Result<TokenStream> {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let folder = PathBuf::from(variable("CARGO_MANIFEST_DIR")).join(&request.folder);
    let entries = pockstep_index::scan(&folder).map_err(|e| Error::new(Span::call_site(), e))?;
    let is_used = |name: &Ident| entries.iter().any(|entry| is_typed_by(entry, name));
    if let Some((name, _)) = request.tables.iter().find(|(name, _)| !is_used(name)) {
        let problem =
            format!("{} has no table or script, or folder of them, `{name}`", folder.display());
        return Err(Error::new(name.span(), problem));
    }

    // Id 0 names nothing. The engine's own ids come next in every pack, and then a game's.
    let package = variable("CARGO_PKG_NAME");
    let is_engine = package == "pockstep" && request.module == "system";
    let first = if is_engine { quote!(1) } else { quote!(::pockstep::pack::FIRST_GAME_ID) };

    let (mut ids, mut texts, mut listed) = (Vec::new(), Vec::new(), Vec::new());
    for (index, entry) in (0u16..).zip(&entries) {
        let (kind, shape) = id_type(entry, &request)?;
        let (name, file) = (&entry.name, format!("`{}`", entry.file));
        let constant = format_ident!("{}", name.trim_start_matches("text.").to_uppercase());
        let group = if entry.kind == Kind::Text { &mut texts } else { &mut ids };
        group.push(quote!(#[doc = #file] pub const #constant: #kind = <#kind>::from_index(#first + #index);));
        let of = format!("{:?}", entry.kind);
        listed.push(quote!(::pockstep::pack::Listed { kind: #of, name: #name, shape: #shape }));
    }
    let slices = aseprite::slice_names(&folder, &entries);
    let slices = slices.map_err(|e| Error::new(Span::call_site(), e))?.into_iter().map(|name| {
        let (constant, id) = (format_ident!("{}", name.to_uppercase()), aseprite::slice_id(&name));
        let kind = quote!(::pockstep::video::SliceId);
        quote!(#[doc = #name] pub const #constant: #kind = #kind::from_hash(#id);)
    });
    // Naming the strings file makes cargo expand this again when a key is added.
    let strings = entries.iter().find(|entry| entry.kind == Kind::Text);
    let watched = strings.map(|entry| folder.join(&entry.file).display().to_string()).into_iter();

    // Games that share a crate are told apart by their folders.
    let name = match request.folder.rsplit('/').next() {
        Some("content") | None => package,
        Some(last) => last.into(),
    };
    let folder = folder.display().to_string();
    let source_hash =
        crate::source::hash(&PathBuf::from(variable("CARGO_MANIFEST_DIR")).join("src"));
    let Request { visibility, module, games, .. } = request;
    Ok(quote! {
        /// Typed ids for the files of the content folder.
        #[allow(dead_code, unused_imports, private_interfaces)]
        #visibility mod #module {
            use super::*;
            #(#ids)*
            /// The keys of `strings/en.txt`.
            pub mod text {
                #(#texts)*
            }
            /// The slices of the Aseprite files.
            pub mod slice {
                #(#slices)*
            }
            #(const _: &[u8] = include_bytes!(#watched);)*
        }

        /// What the tool needs to build this game's pack.
        pub const CONTENT: ::pockstep::pack::Manifest = ::pockstep::pack::Manifest {
            name: #name,
            folder: #folder,
            ids: &[#(#listed),*],
            games: &[#(&#games),*],
            source_hash: #source_hash,
        };
    })
}

/// The type of an entry's id, and the shape of its table if it is one.
fn id_type(entry: &Entry, request: &Request) -> Result<(TokenStream, TokenStream)> {
    let plain = |name| Ok((quote!(::pockstep::pack::#name), quote!(::core::option::Option::None)));
    let row = match entry.kind {
        Kind::Emitter => quote!(::pockstep::particles::Emitter),
        Kind::Table => {
            let Some((_, row)) = request.tables.iter().find(|(name, _)| is_typed_by(entry, name))
            else {
                let Entry { name, file, .. } = entry;
                let module = &request.module;
                let problem = format!(
                    "{file} is a table with no type\nhelp: write `content!(mod {module}, {name}: ItsType)`"
                );
                return Err(Error::new(module.span(), problem));
            };
            quote!(#row)
        }
        Kind::Level => {
            let row = request.tables.iter().find(|(name, _)| is_typed_by(entry, name));
            let row = row.map_or(quote!(()), |(_, row)| quote!(#row));
            let shape = quote!(::core::option::Option::Some(&<#row as ::pockstep::Table>::SHAPE));
            return Ok((quote!(::pockstep::level::LevelId<#row>), shape));
        }
        Kind::Script => {
            let Some((_, host)) = request.tables.iter().find(|(name, _)| is_typed_by(entry, name))
            else {
                let (Entry { name, file, .. }, module) = (entry, &request.module);
                let problem = format!(
                    "{file} is a script with no commands\nhelp: write `content!(mod {module}, {name}: ItsHost)`"
                );
                return Err(Error::new(module.span(), problem));
            };
            let shape = quote!(&<#host as ::pockstep::script::Host>::SHAPE);
            return Ok((
                quote!(::pockstep::pack::ScriptId),
                quote!(::core::option::Option::Some(#shape)),
            ));
        }
        kind => return plain(format_ident!("{kind:?}Id")),
    };
    Ok((
        quote!(::pockstep::pack::TableId<#row>),
        quote!(::core::option::Option::Some(&<#row as ::pockstep::Table>::SHAPE)),
    ))
}

/// Whether `entry` is the table, level or script called `name`, or one in the folder called that.
fn is_typed_by(entry: &Entry, name: &Ident) -> bool {
    let folder = entry.file.split_once('/').map(|(folder, _)| pockstep_index::normalise(folder));
    matches!(entry.kind, Kind::Table | Kind::Level | Kind::Script)
        && (*name == entry.name || folder.is_some_and(|folder| *name == folder))
}
