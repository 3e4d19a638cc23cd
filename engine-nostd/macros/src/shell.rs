//! `#[shell]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned;
use syn::{
    Error, Expr, FnArg, Ident, ImplItem, ItemImpl, Pat, Result, ReturnType, Signature, Token, Type,
};

/// The shell has room for this many.
const MAX_ARGUMENTS: usize = 8;
const MAX_ENTRIES: usize = 256;

/// `FIELD`, or `NAME = FIELD.FIELD[INDEX]`.
pub(crate) struct Value {
    name: Ident,
    place: TokenStream,
}

impl Parse for Value {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let name: Ident = input.parse()?;
        let place = match input.parse::<Option<Token![=]>>()? {
            Some(_) => input.parse::<Expr>()?.to_token_stream(),
            None => name.to_token_stream(),
        };
        Ok(Self { name, place })
    }
}

/// One value or command.
struct Entry {
    name: Ident,
    parameters: Vec<TokenStream>,
    answer: Option<TokenStream>,
    /// What gives the answer from `&self` alone.
    peek: Option<TokenStream>,
    /// The names of the words that it takes, and what it does with them.
    words: Vec<Ident>,
    call: TokenStream,
}

pub(crate) fn expand(values: &[Value], block: &ItemImpl) -> Result<TokenStream> {
    let commands = block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(function) => Some(command(&function.sig)),
        _ => None,
    });
    let entries: Vec<Entry> =
        values.iter().map(value).map(Ok).chain(commands).collect::<Result<_>>()?;
    check_names(&entries)?;

    let (mut described, mut peeks, mut calls) = (Vec::new(), Vec::new(), Vec::new());
    for (index, Entry { name, parameters, answer, peek, words, call }) in (0..=u8::MAX).zip(entries)
    {
        let (name, is_live) = (name.unraw().to_string(), peek.is_some());
        let answer = answer.map_or(quote!(None), |shape| quote!(Some(#shape)));
        described.push(quote!(::pockstep::shell::Entry {
            name: #name,
            parameters: &[#(#parameters),*],
            answer: ::core::option::Option::#answer,
            is_live: #is_live,
        }));
        peeks.extend(peek.map(|peek| quote!(#index => ::core::option::Option::Some(#peek),)));
        calls.push(quote!((#index, &[#(#words),*]) => ::core::option::Option::Some(#call),));
    }
    let (world, (generics, _, bounds)) = (&block.self_ty, block.generics.split_for_impl());
    Ok(quote! {
        #block

        #[automatically_derived]
        #[allow(unused_variables)]
        impl #generics ::pockstep::shell::Commands for #world #bounds {
            fn entries(&self) -> &'static [::pockstep::shell::Entry] {
                const { &[#(#described),*] }
            }

            #[inline(always)]
            fn own_shell(&self) -> &::pockstep::shell::Shell {
                &self.shell
            }

            #[inline(always)]
            fn own_shell_mut(&mut self) -> &mut ::pockstep::shell::Shell {
                &mut self.shell
            }

            fn peek(&self, index: u8) -> ::core::option::Option<u32> {
                match index {
                    #(#peeks)*
                    _ => ::core::option::Option::None,
                }
            }

            fn call(
                &mut self,
                tick: &mut ::pockstep::Tick,
                index: u8,
                arguments: &[u32],
            ) -> ::core::option::Option<u32> {
                match (index, arguments) {
                    #(#calls)*
                    _ => ::core::option::Option::None,
                }
            }
        }
    })
}

fn check_names(entries: &[Entry]) -> Result<()> {
    let mut taken = vec!["watch".to_owned()];
    for Entry { name, .. } in entries {
        let plain = name.unraw().to_string().to_lowercase();
        if taken.contains(&plain) {
            let help = "rename it; a value is renamed as in `#[pockstep::shell(hp = health)]`";
            return Err(Error::new(
                name.span(),
                format!("the shell already has `{plain}`\nhelp: {help}"),
            ));
        }
        if taken.len() > MAX_ENTRIES {
            let problem = format!("a shell has at most {MAX_ENTRIES} values and commands");
            return Err(Error::new(name.span(), problem));
        }
        taken.push(plain);
    }
    Ok(())
}

fn value(Value { name, place }: &Value) -> Entry {
    let (values, label) = (quote!(::pockstep::shell::values), name.unraw().to_string());
    let shape =
        quote_spanned!(place.span()=> ::pockstep::shell::values::shape_of(|it: &Self| &it.#place));
    let (word, peek) = (format_ident!("word"), quote!(#values::word(self.#place)));
    Entry {
        name: name.clone(),
        parameters: vec![quote!((#label, #shape))],
        answer: Some(shape),
        call: quote!({ self.#place = #values::value(#word)?; #peek }),
        peek: Some(peek),
        words: vec![word],
    }
}

fn command(function: &Signature) -> Result<Entry> {
    let values = quote!(::pockstep::shell::values);
    let Some(receiver) = function.receiver() else {
        return Err(Error::new_spanned(function, "a command takes `&self` or `&mut self`"));
    };
    let (mut parameters, mut words, mut passed) = (Vec::new(), Vec::new(), Vec::new());
    for input in &function.inputs {
        let FnArg::Typed(input) = input else { continue };
        match (&*input.pat, &*input.ty) {
            // Nothing that can be typed is a reference, so this can only be the tick.
            (_, Type::Reference(_)) => passed.push(quote!(tick)),
            _ if words.len() == MAX_ARGUMENTS => {
                let problem = format!("a command takes at most {MAX_ARGUMENTS} arguments");
                return Err(Error::new_spanned(input, problem));
            }
            (Pat::Ident(name), kind) => {
                let (name, word) =
                    (name.ident.unraw().to_string(), format_ident!("word{}", words.len()));
                parameters.push(quote!((#name, #values::shape::<#kind>())));
                passed.push(quote!(#values::value(#word)?));
                words.push(word);
            }
            _ => return Err(Error::new_spanned(input, "a command's argument needs a plain name")),
        }
    }
    let name = function.ident.clone();
    let call = quote!(self.#name(#(#passed),*));
    let (answer, call) = match &function.output {
        ReturnType::Default => (None, quote!({ #call; 0 })),
        ReturnType::Type(_, kind) => {
            (Some(quote!(#values::shape::<#kind>())), quote!(#values::word(#call)))
        }
    };
    let is_live = answer.is_some() && passed.is_empty() && receiver.mutability.is_none();
    Ok(Entry { name, parameters, answer, peek: is_live.then(|| call.clone()), words, call })
}
