//! `#[derive(Table)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Data, DataEnum, DeriveInput, Error, ExprRange, Field, Fields, RangeLimits, Result};

pub(crate) fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let name = &input.ident;
    let (form, valid) = match &input.data {
        Data::Struct(data) if matches!(data.fields, Fields::Named(_)) => {
            require_repr(input, "C")?;
            for_struct(&data.fields)?
        }
        Data::Enum(data) => {
            require_repr(input, "u8")?;
            for_enum(data)?
        }
        _ => return Err(Error::new(name.span(), "`Table` needs named fields, or an enum")),
    };
    let (title, check) = (name.to_string(), check(input)?);
    Ok(quote! {
        // Sound because `valid` checks every field where the layout puts it.
        #[automatically_derived]
        unsafe impl ::pockstep::Table for #name {
            const SHAPE: ::pockstep::table::Shape = ::pockstep::table::Shape {
                check: #check,
                ..::pockstep::table::Shape::of::<Self>(#title, #form)
            };

            #[inline(always)]
            fn valid(bytes: &[u8]) -> bool {
                #valid
            }
        }
    })
}

/// What `#[table(check = PATH)]` asks for.
fn check(input: &DeriveInput) -> Result<TokenStream> {
    let mut check = quote!(::core::option::Option::None);
    for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("table")) {
        attribute.parse_nested_meta(|option| {
            if !option.path.is_ident("check") {
                return Err(option.error("the only option here is `check = FUNCTION`"));
            }
            let path: syn::Path = option.value()?.parse()?;
            check = quote!(::core::option::Option::Some(|content, index, report| {
                let id = ::pockstep::pack::TableId::<Self>::from_index(index);
                #path(content.table(id), content, report)
            }));
            Ok(())
        })?;
    }
    Ok(check)
}

/// The pack is laid out on the host and read in place on a handheld, so the layout must be fixed.
fn require_repr(input: &DeriveInput, repr: &str) -> Result<()> {
    let mut reprs = input.attrs.iter().filter(|attribute| attribute.path().is_ident("repr"));
    match (reprs.next().map(|attribute| attribute.parse_args::<syn::Ident>()), reprs.next()) {
        (Some(Ok(found)), None) if found == repr => Ok(()),
        _ => Err(Error::new(input.ident.span(), format!("a table type needs `#[repr({repr})]`"))),
    }
}

fn for_struct(fields: &Fields) -> Result<(TokenStream, TokenStream)> {
    let described = fields.iter().map(describe).collect::<Result<Vec<_>>>()?;
    let names = fields.iter().map(|field| &field.ident);
    let kinds = fields.iter().map(|field| &field.ty);
    Ok((
        quote!(::pockstep::table::Form::Record(&[#(#described),*])),
        quote! {
            true #(&& <#kinds as ::pockstep::Table>::valid(&bytes[::core::mem::offset_of!(Self, #names)..]))*
        },
    ))
}

fn describe(field: &Field) -> Result<TokenStream> {
    let (mut optional, mut range) = (false, quote!(::core::option::Option::None));
    for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("table")) {
        attribute.parse_nested_meta(|option| {
            if option.path.is_ident("optional") {
                optional = true;
            } else if option.path.is_ident("range") {
                let ExprRange {
                    start: Some(low),
                    limits: RangeLimits::Closed(_),
                    end: Some(high),
                    ..
                } = option.value()?.parse()?
                else {
                    return Err(option.error("write a range as `LOW..=HIGH`"));
                };
                range = quote!(::core::option::Option::Some((#low, #high)));
            } else {
                return Err(option.error("the options are `optional` and `range = LOW..=HIGH`"));
            }
            Ok(())
        })?;
    }
    let (name, kind) = (&field.ident, &field.ty);
    let key = name.as_ref().map(|name| name.unraw().to_string());
    Ok(quote!(::pockstep::table::Field {
        key: #key,
        offset: ::core::mem::offset_of!(Self, #name),
        shape: &<#kind as ::pockstep::Table>::SHAPE,
        optional: #optional,
        range: #range,
    }))
}

fn for_enum(data: &DataEnum) -> Result<(TokenStream, TokenStream)> {
    let unfit =
        |variant: &&syn::Variant| !variant.fields.is_empty() || variant.discriminant.is_some();
    if let Some(variant) = data.variants.iter().find(unfit) {
        return Err(Error::new_spanned(variant, "a table's enum has no fields and no numbers"));
    }
    let names = data.variants.iter().map(|variant| variant.ident.to_string());
    let variants = data.variants.iter().map(|variant| &variant.ident);
    let count = data.variants.len();
    // Only a file makes the variants, so without a mention here the compiler calls them unused.
    Ok((
        quote!({
            let _ = &[#(Self::#variants),*];
            ::pockstep::table::Form::Choice(&[#(#names),*])
        }),
        quote!((bytes[0] as usize) < #count),
    ))
}
