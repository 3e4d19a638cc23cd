//! `#[derive(State)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DataEnum, DeriveInput, Error, Fields, Result, parse_quote};

pub(crate) fn derive(mut input: DeriveInput) -> Result<TokenStream> {
    for parameter in input.generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(::pockstep::State));
    }
    let Bodies { blank, reset, settle, write, read, pools } = match &input.data {
        Data::Struct(data) => for_struct(&data.fields),
        Data::Enum(data) if (1..=256).contains(&data.variants.len()) => for_enum(data),
        _ => {
            let problem = "`State` needs a struct, or an enum of 1 to 256 variants";
            return Err(Error::new(input.ident.span(), problem));
        }
    };
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        #[automatically_derived]
        impl #generics ::pockstep::State for #name #arguments #bounds {
            const BLANK: Self = #blank;

            fn reset(&mut self) {
                #reset
            }

            #[inline]
            fn settle(&mut self) {
                #settle
            }

            fn write(&self, sink: &mut dyn ::pockstep::state::Sink) {
                #write
            }

            fn read(
                &mut self,
                source: &mut ::pockstep::state::Source<'_>,
            ) -> ::core::result::Result<(), ::pockstep::state::Malformed> {
                #read
                ::core::result::Result::Ok(())
            }

            #[inline]
            fn visit_pools(
                &self,
                field: ::core::option::Option<&::pockstep::profile::Field<'_>>,
                visitor: &mut ::pockstep::profile::PoolVisitor<'_>,
            ) {
                #pools
            }
        }
    })
}

struct Bodies {
    blank: TokenStream,
    reset: TokenStream,
    settle: TokenStream,
    write: TokenStream,
    read: TokenStream,
    pools: TokenStream,
}

/// Makes `field` the part of itself that is called `name`.
fn enter(name: &impl ToTokens) -> TokenStream {
    quote! {
        let field = ::pockstep::profile::Field { name: ::core::stringify!(#name), parent: field };
        let field = ::core::option::Option::Some(&field);
    }
}

/// Visits the pools in `values`, one for each of `fields`. A mere wrapper adds no name.
fn visit_pools(fields: &Fields, values: impl Iterator<Item = TokenStream>) -> TokenStream {
    let is_wrapper = matches!(fields, Fields::Unnamed(_)) && fields.len() == 1;
    let names = fields.members().map(|member| (!is_wrapper).then(|| enter(&member)));
    quote!(#({ #names ::pockstep::State::visit_pools(#values, field, visitor); })*)
}

/// The braces of a struct or variant with every field blank.
fn blank_fields(fields: &Fields) -> TokenStream {
    let members = fields.members();
    // The field's own span makes the compiler point at a type that is not plain data.
    let values = fields.iter().map(|field| {
        let kind = &field.ty;
        quote_spanned!(kind.span()=> <#kind as ::pockstep::State>::BLANK)
    });
    quote!({ #(#members: #values),* })
}

fn for_struct(fields: &Fields) -> Bodies {
    let members: Vec<_> = fields.members().collect();
    let blank = blank_fields(fields);
    Bodies {
        blank: quote!(Self #blank),
        reset: quote!(#(::pockstep::State::reset(&mut self.#members);)*),
        settle: quote!(#(::pockstep::State::settle(&mut self.#members);)*),
        write: quote!(#(::pockstep::State::write(&self.#members, sink);)*),
        read: quote!(#(::pockstep::State::read(&mut self.#members, source)?;)*),
        pools: visit_pools(fields, members.iter().map(|member| quote!(&self.#member))),
    }
}

fn for_enum(data: &DataEnum) -> Bodies {
    let (mut blanks, mut writes, mut reads) = (Vec::new(), Vec::new(), Vec::new());
    let mut pools = Vec::new();
    let mut settles = Vec::new();
    for (tag, variant) in (0..=u8::MAX).zip(&data.variants) {
        let name = &variant.ident;
        let members = variant.fields.members();
        let bound: Vec<_> = (0..variant.fields.len()).map(|i| format_ident!("field{i}")).collect();
        let pattern = quote!(Self::#name { #(#members: #bound),* });
        let blank = blank_fields(&variant.fields);
        blanks.push(quote!(Self::#name #blank));
        settles.push(quote!(#pattern => { #(::pockstep::State::settle(#bound);)* }));
        writes.push(quote!(#pattern => {
            ::pockstep::State::write(&#tag, sink);
            #(::pockstep::State::write(#bound, sink);)*
        }));
        let visits = visit_pools(&variant.fields, bound.iter().map(ToTokens::to_token_stream));
        let entry = (!bound.is_empty()).then(|| enter(name));
        pools.push(quote!(#pattern => { #entry #visits }));
        reads.push(quote!(#tag => {
            #(let #bound = source.take()?;)*
            #pattern
        }));
    }
    Bodies {
        blank: blanks.swap_remove(0),
        reset: quote!(*self = <Self as ::pockstep::State>::BLANK;),
        settle: quote!(match self { #(#settles)* }),
        write: quote!(match self { #(#writes)* }),
        pools: quote!(match self { #(#pools)* }),
        read: quote! {
            *self = match source.take::<u8>()? {
                #(#reads)*
                _ => return ::core::result::Result::Err(::pockstep::state::Malformed),
            };
        },
    }
}
