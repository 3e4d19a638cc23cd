//! The macros of the Pockstep engine. Use them through the `pockstep` crate, which documents them.

mod commands;
mod content;
mod shell;
mod source;
mod state;
mod table;

use proc_macro::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{DeriveInput, ItemFn, ItemImpl, Token, parse_macro_input};

fn finish(result: syn::Result<proc_macro2::TokenStream>) -> TokenStream {
    result.unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Implements `State` for a struct or an enum whose fields all have it.
#[proc_macro_derive(State)]
pub fn derive_state(input: TokenStream) -> TokenStream {
    finish(state::derive(parse_macro_input!(input as DeriveInput)))
}

/// Implements `Table` for a `#[repr(C)]` struct, or a `#[repr(u8)]` enum without fields.
#[proc_macro_derive(Table, attributes(table))]
pub fn derive_table(input: TokenStream) -> TokenStream {
    finish(table::derive(&parse_macro_input!(input as DeriveInput)))
}

/// Lets scripts call the functions of an `impl` block.
///
/// One that gives nothing is an action, and one that takes `&self` and gives a value is a question.
/// Each may take the `Tick`, and single values of the types that tables hold.
#[proc_macro_attribute]
pub fn commands(_: TokenStream, block: TokenStream) -> TokenStream {
    finish(commands::expand(&parse_macro_input!(block as ItemImpl)))
}

/// Lets the shell in the field `shell` call the functions of an `impl` block, and read, set and
/// watch the fields that are listed: `#[pockstep::shell(lives, x = hero.at.x)]`.
///
/// A function may take the `Tick`, and take and give numbers, `bool`, `Angle`, `Ticks`, `Name` and
/// enums that derive `Table`. One that takes only `&self` and gives a value can be watched too.
#[proc_macro_attribute]
pub fn shell(values: TokenStream, block: TokenStream) -> TokenStream {
    let values = parse_macro_input!(values with Punctuated::<_, Token![,]>::parse_terminated);
    finish(shell::expand(&Vec::from_iter(values), &parse_macro_input!(block as ItemImpl)))
}

/// Declares a module of typed ids for the files of a content folder.
#[proc_macro]
pub fn content(input: TokenStream) -> TokenStream {
    finish(content::expand(parse_macro_input!(input as content::Request)))
}

/// Puts a function in fast RAM on a handheld. On this target it changes nothing.
#[proc_macro_attribute]
pub fn hot_anywhere(_: TokenStream, function: TokenStream) -> TokenStream {
    function
}

/// Puts a function in the GBA's fast RAM, as ARM code.
#[proc_macro_attribute]
pub fn hot_gba(_: TokenStream, function: TokenStream) -> TokenStream {
    let function = parse_macro_input!(function as ItemFn);
    let section = section(".iwram", &function);
    quote!(#[unsafe(link_section = #section)] #[instruction_set(arm::a32)] #[inline(never)] #function)
        .into()
}

/// Puts a function in the PicoSystem's RAM.
#[proc_macro_attribute]
pub fn hot_picosystem(_: TokenStream, function: TokenStream) -> TokenStream {
    let function = parse_macro_input!(function as ItemFn);
    let section = section(".data.hot", &function);
    quote!(#[unsafe(link_section = #section)] #[inline(never)] #function).into()
}

/// A section for each function, so that the linker drops those that a game does not use.
fn section(prefix: &str, function: &ItemFn) -> String {
    let name = &function.sig.ident;
    format!("{prefix}.{name}.{}", name.span().unwrap().line())
}
