//! `#[commands]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::{Error, FnArg, ImplItem, ItemImpl, Pat, Result, ReturnType, Signature, Type};

pub(crate) fn expand(block: &ItemImpl) -> Result<TokenStream> {
    let functions = block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(function) => Some(&function.sig),
        _ => None,
    });
    let (described, arms): (Vec<_>, Vec<_>) =
        (0..).zip(functions).map(|(index, it)| command(index, it)).collect::<Result<_>>()?;
    let (host, (generics, _, bounds)) = (&block.self_ty, block.generics.split_for_impl());
    let name = host.to_token_stream().to_string();
    Ok(quote! {
        #block

        #[automatically_derived]
        impl #generics ::pockstep::script::Host for #host #bounds {
            const SHAPE: ::pockstep::table::Shape = ::pockstep::table::Shape {
                name: #name,
                size: 0,
                check: ::core::option::Option::None,
                form: ::pockstep::table::Form::Commands(&[#(#described),*]),
            };

            #[allow(unused_variables)]
            fn command(
                &mut self,
                tick: &mut ::pockstep::Tick,
                index: u16,
                arguments: &[i32],
            ) -> ::core::option::Option<i32> {
                match (index, arguments) {
                    #(#arms)*
                    _ => ::core::option::Option::None,
                }
            }
        }
    })
}

/// What the compiler of scripts is told of one function, and the match arm that calls it.
fn command(index: u16, function: &Signature) -> Result<(TokenStream, TokenStream)> {
    let values = quote!(::pockstep::script::values);
    let Some(receiver) = function.receiver() else {
        return Err(Error::new_spanned(function, "a command takes `&self` or `&mut self`"));
    };
    let (mut parameters, mut words, mut passed) = (Vec::new(), Vec::new(), Vec::new());
    for input in &function.inputs {
        let FnArg::Typed(input) = input else { continue };
        match (&*input.pat, &*input.ty) {
            // No value of a script is a reference, so this can only be the tick.
            (_, Type::Reference(_)) => passed.push(quote!(tick)),
            (Pat::Ident(name), kind) => {
                let name = name.ident.unraw().to_string();
                let word = format_ident!("word{}", words.len());
                parameters.push(quote!((#name, #values::shape::<#kind>())));
                passed.push(quote!(#values::argument(#word)?));
                words.push(word);
            }
            _ => return Err(Error::new_spanned(input, "a command's argument needs a plain name")),
        }
    }
    let name = &function.ident;
    let call = quote!(self.#name(#(#passed),*));
    let (answer, result) = match &function.output {
        ReturnType::Default => (quote!(None), quote!({ #call; 0 })),
        ReturnType::Type(_, kind) if is_pause(kind) => {
            (quote!(None), quote!({ let ::pockstep::script::Pause = #call; 1 }))
        }
        ReturnType::Type(..) if receiver.mutability.is_some() => {
            let problem = "a command that gives an answer is a question, and takes `&self`";
            return Err(Error::new_spanned(receiver, problem));
        }
        ReturnType::Type(_, kind) => {
            (quote!(Some(#values::shape::<#kind>())), quote!(#values::answer(#call)))
        }
    };
    let name = name.unraw().to_string();
    Ok((
        quote!(::pockstep::script::format::Command {
            name: #name,
            parameters: &[#(#parameters),*],
            answer: ::core::option::Option::#answer,
        }),
        quote!((#index, &[#(#words),*]) => ::core::option::Option::Some(#result),),
    ))
}

fn is_pause(kind: &Type) -> bool {
    matches!(kind, Type::Path(it) if it.path.segments.last().is_some_and(|it| it.ident == "Pause"))
}
